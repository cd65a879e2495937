#pragma once

#include "games/orbit/view/controls/actions.hpp"
#include "games/orbit/view/hud/readings.hpp"
#include "ui/canvas.hpp"

namespace recess::orbit {

/// At the top: the clock, between the two figures that matter most in the mode.
void draw_score_bug(ui::Canvas& canvas, const Readings& now);

/// Every seat's figures. Once the match is over, it has the verdict and the way to a rematch too.
void draw_score_table(ui::Canvas& canvas, const Readings& now, const Prompts& prompts);

}  // namespace recess::orbit
