#pragma once

// Shapes as distance fields: called with a point, each gives about how far outside it the point is, in
// metres, and a negative number inside.

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>

#include "core/math.hpp"

namespace recess::gfx::sdf {

using Field = std::function<float(const Vec3&)>;

/// The distance to nothing at all.
inline constexpr float nowhere = 1e3F;

/// Both shapes, with the crease between them filled where they are within `width` of each other.
inline float blend(float a, float b, float width) {
    const float closeness = std::max(width - std::abs(a - b), 0.0F);
    return std::min(a, b) - closeness * closeness / (4 * width);
}

/// What lies in both shapes, with the edge rounded over `width`.
inline float intersect(float a, float b, float width) {
    return -blend(-a, -b, width);
}

/// `shape` without `hole`, with the edge rounded over `width`.
inline float carve(float shape, float hole, float width) {
    return intersect(shape, -hole, width);
}

/// The layer in which `x` is between `from` and `to`.
inline float slab(float x, float from, float to) {
    return std::max(from - x, x - to);
}

/// A shape that is given the folded point is repeated on both sides of x = 0.
inline Vec3 fold(const Vec3& p) {
    return {std::abs(p.x), p.y, p.z};
}

struct Sphere {
    Vec3 center{};
    float radius = 0;

    float operator()(const Vec3& p) const { return length(p - center) - radius; }
};

struct Ellipsoid {
    Vec3 center{};
    Vec3 radii{};

    /// The implicit function over the length of its gradient: exact on the surface and along the axes.
    float operator()(const Vec3& p) const {
        const Vec3 unit = (p - center) / radii;
        const float reach = length(unit);
        if (reach < 1e-6F) return -std::min({radii.x, radii.y, radii.z});
        return (reach - 1) * reach / length(unit / radii);
    }
};

/// A flat shape, drawn right through space along the axis that its caller leaves out.
struct Ellipse {
    Vec2 center{};
    Vec2 radii{};

    float operator()(const Vec2& p) const {
        return (length((p - center) / radii) - 1) * std::min(radii.x, radii.y);
    }
};

/// A rod with round ends, which may taper.
struct Capsule {
    Vec3 from{};
    Vec3 to{};
    float from_radius = 0;
    float to_radius = from_radius;

    /// Where the nearest point of the axis is: 0 at `from` and 1 at `to`.
    float along(const Vec3& p) const {
        const Vec3 axis = to - from;
        return std::clamp(dot(p - from, axis) / dot(axis, axis), 0.0F, 1.0F);
    }

    float operator()(const Vec3& p) const {
        const float t = along(p);
        return length(p - mix(from, to, t)) - mix(from_radius, to_radius, t);
    }
};

struct RoundBox {
    Vec3 center{};
    Vec3 half_size{};
    float rounding = 0;

    float operator()(const Vec3& p) const {
        const Vec3 past = glm::abs(p - center) - half_size + rounding;
        return length(glm::max(past, 0.0F)) + std::min(std::max({past.x, past.y, past.z}), 0.0F) - rounding;
    }
};

struct Torus {
    Vec3 center{};
    Vec3 axis{};  ///< Of unit length.
    float radius = 0;
    float thickness = 0;  ///< The radius of the tube.

    float operator()(const Vec3& p) const {
        const float height = dot(p - center, axis);
        return length(Vec2(length(p - center - axis * height) - radius, height)) - thickness;
    }
};

/// The Catmull-Rom curve through evenly spaced `values`, for `t` from 0 to 1. As the radius of one tube it
/// makes a smooth limb, where blended balls look lumpy.
inline float profile(std::span<const float> values, float t) {
    const std::size_t last = values.size() - 1;
    const float place = std::clamp(t, 0.0F, 1.0F) * static_cast<float>(last);
    const std::size_t i = std::min(static_cast<std::size_t>(place), last - 1);
    const float u = place - static_cast<float>(i);
    const float rise = values[i + 1] - values[i];
    const float start_slope = (values[i + 1] - values[i == 0 ? 0 : i - 1]) / 2;
    const float end_slope = (values[std::min(i + 2, last)] - values[i]) / 2;
    return values[i] + u * (start_slope + u * (3 * rise - 2 * start_slope - end_slope +
                                               u * (start_slope + end_slope - 2 * rise)));
}

}  // namespace recess::gfx::sdf
