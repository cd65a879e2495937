#pragma once

// What the HUD draws on the fighters themselves.

#include "games/duel/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::duel {

/// Each aim that is known, the band that each guard covers, and a ring that closes on the target of each
/// blow.
void draw_sights(ui::Canvas& canvas, const Moment& moment);

void draw_hit_volumes(ui::Canvas& canvas, const Moment& moment);

}  // namespace recess::duel
