#pragma once

#include <vector>

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"
#include "ui/prompts.hpp"

namespace recess::hoops {

/// What shows a challenger where to go and when: the way to the next rack, where a pass will land, and the
/// moment to dash.
void draw_guides(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts);

/// What the challenger can usefully press.
std::vector<ui::Hint> challenge_hints(Challenge challenge, const Prompts& prompts);

}  // namespace recess::hoops
