#pragma once

// What television would draw over a replay.

#include <span>
#include <string>
#include <string_view>

#include <replay/types.hpp>

#include "core/roster.hpp"
#include "ui/canvas.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

/// "4:07".
std::string clock_text(double seconds);
/// "1:24.52", rounded down.
std::string race_time_text(int ms);
/// "Dunk by Dex".
std::string moment_text(const replay::Marker& moment, const Roster& roster);
/// Of the team whose moment it is.
ui::Colour moment_colour(const replay::Marker& moment, const Roster& roster);
ui::Colour team_colour(int team);

/// Stripes that cross the window as `share` goes from 0 to 1, and cover all of it half way.
void draw_wipe(ui::Canvas& canvas, float share);
/// Along the top and the bottom, so that nobody takes the picture for live.
void draw_bars(ui::Canvas& canvas);
/// In the top left corner. These two arrive as `age_s` grows from 0.
void draw_badge(ui::Canvas& canvas, std::string_view word, float age_s);
/// In the bottom left corner.
void draw_caption(ui::Canvas& canvas, const replay::Marker& moment, const Roster& roster, float age_s);
/// The same in any words. `doer` may be empty.
void draw_caption(ui::Canvas& canvas, std::string_view words, std::string_view doer, const ui::Colour& colour,
                  float age_s);
/// At the right of the lower bar.
void draw_bar_hints(ui::Canvas& canvas, std::span<const ui::Hint> hints);
/// Along the top of the lower bar.
void draw_bar_progress(ui::Canvas& canvas, float share);

}  // namespace recess::app
