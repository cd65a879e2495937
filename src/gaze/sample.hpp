#pragma once

#include <cmath>

#include "core/math.hpp"

namespace recess::gaze {

/// One measurement of where the eyes point.
struct Sample {
    double time_s = 0;     ///< By the tracker's own clock, which may start anywhere, step back or jump.
    Vec2 point{};          ///< From 0 to 1 from the top left, and beyond for a look away.
    float confidence = 0;  ///< From 0 to 1.

    /// False for a blink or a lost eye, whose position means nothing.
    bool trusted() const {
        constexpr float least_confidence = 0.6F;
        return confidence >= least_confidence && finite();
    }

    bool finite() const {
        return std::isfinite(time_s) && std::isfinite(point.x) && std::isfinite(point.y) &&
               std::isfinite(confidence);
    }
};

}  // namespace recess::gaze
