#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace recess::gfx {

/// For box modelling: rough a shape out by pulling faces, and then round it by subdivision.
struct QuadMesh {
    /// Anticlockwise as seen from outside.
    using Quad = std::array<std::uint32_t, 4>;

    /// The faces of `box`.
    enum BoxFace : std::uint8_t { minus_x, plus_x, bottom, top, back, front };

    std::vector<Vec3> points;
    std::vector<Quad> faces;

    static QuadMesh box(const Vec3& center, const Vec3& half);

    Vec3 center_of(std::size_t face) const;

    /// Along the face's normal, and as long as its area.
    Vec3 area_of(std::size_t face) const;

    /// Moves a face by `offset` and scales it about its middle. It keeps its index. Four new walls join it to
    /// where it was, one for each of its edges, and the first one's index is returned.
    std::size_t extrude(std::size_t face, const Vec3& offset, float scale = 1);

    /// The wall of an extrusion that faces most nearly along `direction`.
    std::size_t wall_facing(std::size_t first_wall, const Vec3& direction) const;

    /// Adds its reflection in the plane x = 0, sharing the points that lie on that.
    void mirror();

    /// By Catmull and Clark's rules, with four faces for each one at each level. The points that it had keep
    /// their indices, and an open border becomes a cubic B-spline.
    QuadMesh subdivided(int levels = 1) const;
};

}  // namespace recess::gfx
