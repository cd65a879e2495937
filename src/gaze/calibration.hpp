#pragma once

#include <optional>
#include <span>

#include "core/math.hpp"

namespace recess::gaze {

/// An affine map from what a tracker reports to what was looked at. It undoes offset, scale, skew and
/// mirroring.
struct Calibration {
    Vec2 across{1, 0};  ///< What a step to the right becomes.
    Vec2 down{0, 1};
    Vec2 offset{};

    Vec2 operator()(Vec2 reported) const { return across * reported.x + down * reported.y + offset; }
    bool operator==(const Calibration&) const = default;
};

/// What was reported while the player looked at a target.
struct Sighting {
    Vec2 reported{};
    Vec2 target{};
};

struct Fit {
    Calibration calibration;
    int targets = 0;  ///< Those that it rests on.
    /// The mean miss of each target by a fit to the others. A fit's own residuals would flatter it.
    float error = 0;
    float error_before = 0;  ///< The mean miss with no calibration.
};

/// By least squares, leaving out up to two targets that were plainly not looked at. Nothing if fewer than six
/// remain, or if the reports do not follow the targets. `scale` turns a step across and down into the errors'
/// unit.
std::optional<Fit> fit_calibration(std::span<const Sighting> sightings, Vec2 scale);

}  // namespace recess::gaze
