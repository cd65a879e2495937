#pragma once

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// Which way the wind blows as the camera sees it, and how hard. Nothing on a calm court.
void draw_wind_dial(ui::Canvas& canvas, const Moment& moment);

/// For a player who stands where a shell will land or a trapdoor will open, since their own feet are out of
/// sight.
void draw_danger(ui::Canvas& canvas, const Moment& moment);

}  // namespace recess::hoops
