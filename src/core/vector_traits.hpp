#pragma once

// Include this where a table describes a vector.

#include <schema/schema.hpp>

#include "core/math.hpp"

template <glm::length_t N>
struct schema::VectorTraits<glm::vec<N, float>> {
    using Element = float;
    static constexpr int size = N;
};
