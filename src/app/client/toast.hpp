#pragma once

#include <string_view>

#include "ui/canvas.hpp"

namespace recess::app {

/// A message in as many lines as it needs. It keeps clear of a menu that covers `taken` units at the left of
/// the window, if that leaves room, and otherwise lies over the menu's title.
void draw_toast(ui::Canvas& canvas, std::string_view message, float taken, float opacity);

}  // namespace recess::app
