#pragma once

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// Shows the viewer where to go: to the ball when it is out of sight, and with the ball, to the hoop.
void draw_markers(ui::Canvas& canvas, const Moment& moment, const Vec3& ball);

/// Reddens the edges of the picture while the viewer is down.
void draw_knocked_down(ui::Canvas& canvas, const Moment& moment);

}  // namespace recess::hoops
