#pragma once

// What eye tracking draws.

#include "ui/canvas.hpp"

namespace recess::app {

/// The place on the canvas of a point given in fractions of the window.
Vec2 on_canvas(const ui::Canvas& canvas, Vec2 in_window);

/// A rail on each side of the canvas's bounds, with an AprilTag at each end.
void draw_tag_rails(ui::Canvas& canvas);

void draw_gaze_point(ui::Canvas& canvas, Vec2 at);

/// Something to look at, which closes in on its middle as `progress` goes from 0 to 1.
void draw_gaze_target(ui::Canvas& canvas, Vec2 at, float progress);

}  // namespace recess::app
