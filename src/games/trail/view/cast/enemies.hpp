#pragma once

#include "games/trail/view/world/world.hpp"

namespace recess::trail {

/// Each marks the cell that it will step to, turns to it and crouches, and only then leaps. All of that
/// follows from the state and the time, so it runs backward in a replay that does.
void sketch_enemies(const Moment& moment, const World& world, const gfx::Viewpoint& view, Draft& draft);

}  // namespace recess::trail
