#pragma once

#include "games/hoops/rules/state.hpp"
#include "games/hoops/view/actions.hpp"
#include "ui/canvas.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::hoops {

using view::controls_card_size;

/// Every control, and how to shoot.
void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, const Prompts& prompts);

/// Those of use in a challenge, and its advice.
void draw_challenge_card(ui::Canvas& canvas, Vec2 top_left, Challenge challenge, const Prompts& prompts,
                         const input::Prompt& retry);

/// Every control along the bottom of the screen, where it hides only floor.
void draw_controls_strip(ui::Canvas& canvas, const Prompts& prompts);

}  // namespace recess::hoops
