#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace recess::gfx {

/// A soft dark patch on the ground, straight under something.
struct ContactSpot {
    Vec3 position{};  ///< On the ground.
    float radius = 0;
    float strength = 0;  ///< 0 to 1.
};

/// What moves and casts shadows this frame: coarse triangles in the world, and contact spots.
struct Shadows {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<ContactSpot> spots;

    void clear() {
        vertices.clear();
        indices.clear();
        spots.clear();
    }
};

}  // namespace recess::gfx
