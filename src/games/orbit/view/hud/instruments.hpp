#pragma once

// The bottom corners of a pilot's picture.

#include "games/orbit/view/controls/actions.hpp"
#include "games/orbit/view/hud/readings.hpp"
#include "ui/canvas.hpp"

namespace recess::orbit {

/// Shield, hull, boost and speed.
void draw_gauges(ui::Canvas& canvas, const Readings& now);

/// From above the pilot, with the nose up the screen. A stalk shows how far a ship is above or below.
void draw_radar(ui::Canvas& canvas, const Readings& now);

/// In place of both, while there is no ship.
void draw_respawn_wait(ui::Canvas& canvas, const Readings& now, const Prompts& prompts);

}  // namespace recess::orbit
