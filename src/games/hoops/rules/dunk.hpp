#pragma once

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Whether `seat` is high enough, and near enough to the ring, to dunk a ball if it has one.
bool can_dunk(const Setup& setup, const State& state, int seat);

void start_dunk(const Setup& setup, State& state, int seat);

/// Carries the dunker and the ball to the ring over `tuning.dunk.duration_s`, and then slams it.
void carry_dunk(const Setup& setup, State& state, int seat, Events& events);

}  // namespace recess::hoops
