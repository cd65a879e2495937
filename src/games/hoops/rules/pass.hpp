#pragma once

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// The team-mate whom a pass by `seat` would be helped toward, or `nobody`.
int pass_receiver(const Setup& setup, const State& state, int seat);

/// Whether a pass to `seat` would go up for an alley-oop.
bool wants_lob(const Setup& setup, const State& state, int seat);

/// Throws the ball that `seat` holds.
void pass(const Setup& setup, State& state, int seat, Events& events);

/// How far above the look a pass starts, so that a level look carries across the court.
inline constexpr float pass_loft = radians(5);

/// The velocity of a pass that goes where the passer looks, at its present charge.
Vec3 unaided_pass(const Tuning& tuning, const Player& passer);

}  // namespace recess::hoops
