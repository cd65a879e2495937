#pragma once

// From buttons to moves: a press made during a hop is kept for when it lands, and a held key repeats.

#include "games/trail/rules/state.hpp"

namespace recess::trail {

void read_keys(const CubeTuning& cube, Racer& racer, const Input& input);

/// The oldest press that is waiting, if any.
Move take_press(Racer& racer);
/// The key that has been down for long enough to repeat, if any.
Move repeated_move(const CubeTuning& cube, const Racer& racer);

/// For when the keys' meaning changes under the player's fingers: only a new press will count.
void forget_keys(Racer& racer);

}  // namespace recess::trail
