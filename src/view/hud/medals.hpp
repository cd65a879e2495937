#pragma once

// A medal's rank is 1 for bronze, 2 for silver and 3 for gold, and 0 for none.

#include <string_view>

#include "ui/canvas.hpp"

namespace recess::view {

/// "GOLD".
std::string_view medal_title(int rank);
ui::Colour medal_colour(int rank);

/// An empty ring for none.
void draw_medal(ui::Canvas& canvas, int rank, Vec2 centre, float radius);

}  // namespace recess::view
