#pragma once

// How bodies run, jump, dash and collide.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline float body_gravity(const Setup& setup) {
    return setup.court.gravity * setup.tuning.jump.gravity_scale;
}

/// The upward speed of a jump that was charged for `charge_ticks`.
float leap_speed(const Setup& setup, int charge_ticks);

/// Moves one player for a tick. `before` is the input of the tick before, from which presses are found.
void move_player(const Setup& setup, Player& player, int seat, const Input& before, Events& events);

/// Parts players who overlap, knocks down those who are run into, and keeps everyone in the cage.
void collide_players(const Setup& setup, State& state, Events& events);

}  // namespace recess::hoops
