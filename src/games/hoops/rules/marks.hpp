#pragma once

// Where players line up.

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// The court's own for a team's first, second or third player, or else the usual one.
Spawn spawn_of(const Court& court, std::size_t place);

/// For `possession` to bring the ball up, or for a toss if that is `nobody`.
Vec3 mark_of(const Setup& setup, int seat, int possession);

/// The way a seat faces on its mark.
float starting_yaw(const Setup& setup, const State& state, int seat);

}  // namespace recess::hoops
