#pragma once

#include "ui/canvas.hpp"

namespace recess::app {

/// About 380 units wide. A ripple runs through its letters now and then, as `time_s` goes on.
void draw_logo(ui::Canvas& canvas, Vec2 centre, float time_s = 0);

/// Covers the window while the first frame is built. As `lifted` goes to 1 it fades, and its logo glides to
/// `logo_home`.
void draw_splash(ui::Canvas& canvas, float lifted = 0, Vec2 logo_home = {});

}  // namespace recess::app
