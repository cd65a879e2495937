#pragma once

// The clocks, the score, and the stopping and starting of play.

#include <optional>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Puts everyone on their marks: for `state.possession` to bring the ball up, or for a toss if that is
/// `nobody`.
void line_up(const Setup& setup, State& state);

/// The ball has dropped through the ring that `team` attacks.
void award_basket(const Setup& setup, State& state, int team, Events& events);

/// Runs the clocks, and calls whatever ends the present phase.
void officiate(const Setup& setup, State& state, Events& events);

/// The team that is ahead, or `nobody`.
int leader(const State& state);

}  // namespace recess::hoops
