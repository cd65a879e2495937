#pragma once

// A schema's numbers, flags and choices as whole numbers of as few bits as their ranges allow.

#include <cstddef>
#include <cstdint>
#include <vector>

#include <schema/node.hpp>

namespace recess::net {

int code_bits(const schema::Node& scalar);
/// Steps of its precision above its minimum; an enumerator's place in its list; the bits of a float that has
/// no precision. The value must be valid and quantised.
std::uint64_t to_code(const schema::Node& scalar, const void* at);
/// Any code may be given, so the value must then be validated or clamped.
void from_code(const schema::Node& scalar, std::uint64_t code, void* at);

struct ScalarField {
    const schema::Node* node = nullptr;
    std::size_t offset = 0;  ///< From the start of the whole value.

    const void* in(const void* value) const { return static_cast<const std::byte*>(value) + offset; }
    void* in(void* value) const { return static_cast<std::byte*>(value) + offset; }
};

/// Every scalar outside variants, in order, with those of all of a list's slots.
std::vector<ScalarField> scalar_fields(const schema::Node& root);

}  // namespace recess::net
