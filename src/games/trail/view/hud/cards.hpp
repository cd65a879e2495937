#pragma once

// The parts of the HUD that only show how things stand.

#include <string>

#include "games/trail/view/actions.hpp"
#include "games/trail/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::trail {

/// "1:02.35", or "1:02".
std::string time_text(int ticks, bool hundredths = true);
/// "1st" for rank 0.
std::string rank_text(int rank);
std::string_view medal_name(Medal medal);
ui::Colour medal_colour(Medal medal);

void draw_medal(ui::Canvas& canvas, Medal medal, Vec2 centre, float radius);
/// A racer's cube, face on.
void draw_token(ui::Canvas& canvas, const ui::Colour& colour, Vec2 centre, float size);

/// The clock and the way from platform to platform, at the top.
void draw_timer(ui::Canvas& canvas, const Moment& moment);
/// At the top left: the medals' times alone, or the order of a race.
void draw_medal_times(ui::Canvas& canvas, const Moment& moment);
void draw_standings(ui::Canvas& canvas, const Moment& moment);
void draw_results(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts);

/// The whole walk from above, with north up, and the racers on it.
void draw_minimap(ui::Canvas& canvas, const Moment& moment, const ui::Rect& card);

}  // namespace recess::trail
