#pragma once

// Everything is swept through the tick in the frame of what it might hit, so nothing passes through anything
// at any speed.

#include <array>

#include "games/orbit/rules/harm.hpp"
#include "games/orbit/rules/sky.hpp"

namespace recess::orbit {

/// Where each ship was as the tick began.
using Starts = std::array<Vec3, max_ships>;

/// For ships that have flown their tick. A body destroys one; it glances off an asteroid or another ship.
void collide_ships(const Battle& battle, const Sky& sky, const Starts& starts);

/// Flies each torpedo for the tick, and spends it on the first thing in its way. It passes its own side's
/// ships.
void fly_torpedoes(const Battle& battle, const Sky& sky, const Starts& starts);

}  // namespace recess::orbit
