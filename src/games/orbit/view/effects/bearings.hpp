#pragma once

// What tells a pilot how fast they go, where to, and where space ends.

#include "games/orbit/view/draw/glows.hpp"

namespace recess::orbit {

/// Motes that stand still in space, drawn out by the `velocity` of the eye.
void sketch_dust(const Vec3& velocity, Glows& glows);

/// The part of the boundary that is near the subject, as a net.
void sketch_boundary(const Moment& moment, Glows& glows);

/// The subject's next four seconds if it stops steering, as a road. The road is gold where gravity is adding
/// speed, and red if it ends in a crash.
void sketch_forecast(const Moment& moment, Glows& glows);

}  // namespace recess::orbit
