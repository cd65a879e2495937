#pragma once

// What is drawn flat in a line-up: behind the players, and in front of them.

#include "app/online/lobby/stands.hpp"
#include "app/online/session/session.hpp"

namespace recess::app {

/// Covers the canvas with a wall in each team's colours, a floor and a podium for each seat.
void draw_line_up_backdrop(ui::Canvas& canvas, const Stands& stands, float age_s);

/// The teams' names, and who stands where. It goes over boxes, or buttons, at `Stand::plate`.
void draw_line_up_labels(ui::Canvas& canvas, const Session& session, const Stands& stands);

/// What to lay under `draw_line_up_labels`.
ui::Colour plate_colour(const Session& session, const Stand& stand);

}  // namespace recess::app
