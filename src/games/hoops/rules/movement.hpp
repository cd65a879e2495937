#pragma once

// How bodies run, jump, dash and collide.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr float earth_gravity = 9.81F;

inline float body_gravity(const Setup& setup) {
    return setup.court.gravity * setup.tuning.jump.gravity_scale;
}

/// The upward speed of a jump that was charged for `charge_ticks`.
float leap_speed(const Setup& setup, int charge_ticks);

/// How many times higher a jump goes on this court than on Earth.
inline float lightness(const Setup& setup) {
    return earth_gravity / setup.court.gravity;
}

void leave_floor(Player& player, const Vec3& velocity);

/// Pushes a player out of something that they are `depth` inside, along its unit `normal`.
void stop_against(Player& player, const Vec3& normal, float depth);

/// Knocks a player off their feet along the level unit vector `away`, and spills the ball if they have it.
void throw_down(const Setup& setup, State& state, int seat, const Vec3& away);

/// Moves one player for a tick. `before` is the input of the tick before, from which presses are found.
void move_player(const Setup& setup, Player& player, int seat, const Input& before, Events& events);

/// Parts players who overlap, knocks down those who are run into, and keeps everyone in the cage.
void collide_players(const Setup& setup, State& state, Events& events);

}  // namespace recess::hoops
