#pragma once

// Measures of motion that know nothing of how it was made: they see only posed bones.

#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "skeleton/rotation.hpp"

namespace recess::view {

/// How far a shoe moves along the floor between coming down and lifting. A shoe that rolls over its heel or
/// its toe has not slid.
class SlideMeter {
public:
    /// Returns the slide of a step that has just ended.
    std::optional<float> see(const skeleton::Placement& foot) {
        constexpr float touching_m = 0.004F;
        const std::array sole{foot * Vec3{0, -skeleton::ankle_height, -0.08F},
                              foot * Vec3{0, -skeleton::ankle_height, 0.22F}};
        std::optional<float> least;
        for (std::size_t end = 0; end < sole.size(); ++end) {
            if (sole[end].y > touching_m || sole_[end].y > touching_m) continue;
            least = std::min(least.value_or(INFINITY), flat_distance(sole[end], sole_[end]));
        }
        sole_ = sole;
        if (!least) return std::exchange(slid_, std::nullopt);
        slid_ = slid_.value_or(0) + *least;
        return std::nullopt;
    }

private:
    std::array<Vec3, 2> sole_{up, up};  ///< Heel and toe.
    std::optional<float> slid_;
};

/// A pop puts a joint far from where its last two places led one to expect it.
class PopMeter {
public:
    struct Pop {
        float metres = 0;
        int bone = 0;
    };

    /// The worst of this frame. The rules may start and stop `origin` at a stroke, so a joint may carry on
    /// with it or without it. NaN counts as infinite.
    Pop see(const skeleton::Pose& pose, const Vec3& origin) {
        Pop worst;
        const Vec3 jolt = origin_.swerve(origin);
        for (int bone = 0; bone < skeleton::bone_count; ++bone) {
            const Vec3& now = pose[bone].position;
            const Vec3 swerve = tracks_[bone].swerve(now);
            const float surprise = frames_ < 2 ? 0 : std::min(length(swerve), length(swerve - jolt));
            if (!std::isfinite(length(now) + glm::length(pose[bone].rotation))) return {INFINITY, bone};
            if (surprise > worst.metres) worst = {surprise, bone};
        }
        ++frames_;
        return worst;
    }

private:
    struct Track {
        Vec3 last{};
        Vec3 step{};

        Vec3 swerve(const Vec3& now) {
            const Vec3 next = now - std::exchange(last, now);
            return next - std::exchange(step, next);
        }
    };

    Track origin_;
    std::array<Track, skeleton::bone_count> tracks_;
    int frames_ = 0;
};

}  // namespace recess::view
