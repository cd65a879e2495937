#pragma once

// Pieces that several of Trail's screens draw.

#include <string_view>

#include "games/trail/view/hud/cards.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// An empty ring for none.
void draw_medal_slot(ui::Canvas& canvas, Vec2 centre, float radius, trail::Medal medal);
/// The three medals side by side, each with the time that wins it.
void draw_medal_times(ui::Canvas& canvas, const ui::Rect& row, const trail::MedalTimes& times);

/// From "None" to "Many".
std::string_view amount_in_words(float danger);

}  // namespace recess::app
