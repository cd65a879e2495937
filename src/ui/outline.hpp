#pragma once

// Signed distances to flat shapes, negative inside, from which icons and crests are put together.

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/math.hpp"

namespace recess::ui::outline {

using Points = std::initializer_list<Vec2>;

inline float to_segment(Vec2 at, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    return length(at - from - along * std::clamp(dot(at - from, along) / dot(along, along), 0.0F, 1.0F));
}

inline float to_path(Vec2 at, Points points) {
    float nearest = 1e9F;
    for (const Vec2* point = points.begin() + 1; point != points.end(); ++point) {
        nearest = std::min(nearest, to_segment(at, point[-1], *point));
    }
    return nearest;
}

/// Of any simple polygon: a point is inside if a ray from it crosses an odd number of sides.
inline float to_polygon(Vec2 at, Points corners) {
    float nearest = 1e9F;
    bool inside = false;
    Vec2 from = corners.end()[-1];
    for (const Vec2 to : corners) {
        nearest = std::min(nearest, to_segment(at, from, to));
        if ((from.y > at.y) != (to.y > at.y) && at.x < mix(from.x, to.x, (at.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -nearest : nearest;
}

inline float to_box(Vec2 at, Vec2 centre, Vec2 half, float radius) {
    const Vec2 beyond = glm::abs(at - centre) - half + radius;
    return length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - radius;
}

inline float to_circle(Vec2 at, Vec2 centre, float radius) {
    return length(at - centre) - radius;
}

inline float cut(float shape, float hole) {
    return std::max(shape, -hole);
}

inline Vec2 mirrored(Vec2 at) {
    return {std::abs(at.x), at.y};
}

/// A disc drawn out to a point.
inline float to_drop(Vec2 at, Vec2 centre, float radius, Vec2 tip) {
    const Vec2 axis = tip - centre;
    // The sides touch the disc where the cosine of the angle from the axis is radius / |axis|.
    const float along = square(radius) / dot(axis, axis);
    const Vec2 across = Vec2{-axis.y, axis.x} * std::sqrt(along * (1 - along));
    const Vec2 base = centre + axis * along;
    return std::min(to_circle(at, centre, radius), to_polygon(at, {tip, base + across, base - across}));
}

}  // namespace recess::ui::outline
