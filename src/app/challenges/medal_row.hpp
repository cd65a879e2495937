#pragma once

#include "games/hoops/rules/state.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// The three medals side by side, each with the score that wins it.
void draw_medal_scores(ui::Canvas& canvas, const ui::Rect& row, hoops::Challenge challenge);

}  // namespace recess::app
