#pragma once

// Two moving spheres, each question asked in the frame of one of them.

#include <optional>

#include "core/math.hpp"

namespace recess::physics {

/// One centre goes straight from `from` to `to`, both measured from the other. Returns the share of that path
/// after which they are first `reach` apart and closing, however long it is; 0 if they start nearer than
/// that.
inline std::optional<float> first_touch(const Vec3& from, const Vec3& to, float reach) {
    const Vec3 path = to - from;
    const float approach = -dot(from, path);
    if (dot(from, from) <= square(reach)) return 0.0F;
    if (approach <= 0) return std::nullopt;
    // By way of the nearest point: the quadratic's discriminant would cancel to noise on a long path.
    const float nearest = approach / dot(path, path);
    const Vec3 miss = from + path * nearest;
    const float half_chord_squared = square(reach) - dot(miss, miss);
    if (half_chord_squared < 0) return std::nullopt;
    const float share = nearest - std::sqrt(half_chord_squared / dot(path, path));
    return share <= 1 ? std::optional(std::max(share, 0.0F)) : std::nullopt;
}

/// How soon something launched at `speed` can meet a target at `position` that keeps its `velocity`.
inline std::optional<float> time_to_intercept(const Vec3& position, const Vec3& velocity, float speed) {
    // |p + vt| = st is a quadratic in t. Its lesser positive root is written so that nothing is divided by s²
    // − v².
    const float receding = dot(position, velocity);
    const float discriminant =
        square(receding) + (square(speed) - dot(velocity, velocity)) * dot(position, position);
    if (discriminant < 0) return std::nullopt;
    const float closing = std::sqrt(discriminant) - receding;
    return closing > 0 ? std::optional(dot(position, position) / closing) : std::nullopt;
}

}  // namespace recess::physics
