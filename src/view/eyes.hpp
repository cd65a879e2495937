#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace recess::view {

/// Where the player is looking, as of this frame.
struct Eyes {
    enum class Tracking : std::uint8_t {
        off,   ///< No tracker is in use, or the mouse has taken over: aim by hand.
        live,  ///< Aim at `point`.
        lost,  ///< Hold the aim where it is.
    };

    Tracking tracking = Tracking::off;
    Vec2 point{0.5F};  ///< In the window, from 0 to 1 from its top left. It is filtered and calibrated.

    // The line of sight through `point`, in the world of the last picture.
    Vec3 origin{};
    Vec3 direction{0, 0, 1};

    /// Where the line of sight meets the plane z = 0, in which a side-on game is played.
    Vec2 on_stage() const {
        return Vec2(direction.z != 0 ? origin - direction * (origin.z / direction.z) : origin);
    }
};

}  // namespace recess::view
