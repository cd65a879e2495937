#pragma once

#include "ui/canvas.hpp"

namespace recess::ui {

/// The large card that a menu or a table stands on.
void draw_panel(Canvas& canvas, const Rect& rect);

/// A panel down the whole left side of the window, `width` across at its middle, with a slanted edge.
void draw_side_panel(Canvas& canvas, float width);

}  // namespace recess::ui
