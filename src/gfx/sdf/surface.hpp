#pragma once

// From a distance field to triangles.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "gfx/sdf/shapes.hpp"

namespace recess::gfx::sdf {

struct Bounds {
    Vec3 low{};
    Vec3 high{};

    /// How far outside `p` is, along the axis on which it is farthest out.
    float outside(const Vec3& p) const {
        const Vec3 past = glm::max(low - p, p - high);
        return std::max({past.x, past.y, past.z});
    }

    Bounds moved(const Vec3& offset) const { return {low + offset, high + offset}; }
};

/// Triangles that run anticlockwise seen from outside.
struct Surface {
    std::vector<Vec3> points;
    std::vector<std::uint32_t> indices;

    std::size_t triangle_count() const { return indices.size() / 3; }
};

/// Where `field` is zero, by surface nets on a grid of `cell` metres; closed if the shape lies within
/// `bounds`. Blocks far from the surface are skipped, so the field may overstate a distance by at most a
/// half.
Surface mesh(const Field& field, const Bounds& bounds, float cell);

/// The line through the middle of something long and round.
struct Axis {
    Vec3 origin{};
    Vec3 direction{};  ///< Of unit length.
    float max_radius = 0;
};

/// Where `field` is zero round `axis`, as an open tube with a ring of `sides` points at each of the rising
/// distances `rings`. A limb bends and shades far better so than with scattered triangles. A ring that lies
/// outside the shape shrinks to a point, which closes the tube.
Surface wrap(const Field& field, const Axis& axis, std::span<const float> rings, std::uint32_t sides);

/// Drops the triangles that lie wholly inside `cover`.
void remove_covered(Surface& surface, const Field& cover);

/// The same shape in about `triangles` triangles. A straight tube would become a few long slivers, which
/// cannot bend and which streak anything baked on them: a `ripple` of a few millimetres makes it keep rings.
Surface simplify(const Surface& surface, std::size_t triangles, float ripple = 0);

/// Flat triangles cut the corners of a round shape. This moves their points out by as much as that loses.
void restore_volume(Surface& surface, const Field& field);

/// The unit gradient, measured over `step` metres: a longer step smooths away finer detail.
Vec3 normal_at(const Field& field, const Vec3& point, float step);

/// How open a point of the surface is to the sky, judged out to `reach` metres: 1 on a plane, 0 deep in a
/// crack.
float openness_at(const Field& field, const Vec3& point, const Vec3& normal, float reach);

}  // namespace recess::gfx::sdf
