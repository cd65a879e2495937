#pragma once

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// The seat that did most for the winners, or for either team after a draw.
int best_player(const State& state);

/// The result and everyone's statistics, in the middle of the screen.
void draw_box_score(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts);

}  // namespace recess::hoops
