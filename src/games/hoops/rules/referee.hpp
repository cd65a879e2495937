#pragma once

// The clocks, the score, and the stopping and starting of play.

#include <optional>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Puts everyone on their marks: for `state.possession` to bring the ball up, or for a toss if that is
/// `nobody`.
void line_up(const Setup& setup, State& state);

/// The ball has dropped through the ring at `end`.
void award_basket(const Setup& setup, State& state, int end, Events& events);

/// Runs the clocks, and calls whatever ends the present phase.
void officiate(const Setup& setup, State& state, Events& events);

/// The team that is ahead, or `nobody`.
int leader(const State& state);

/// Who gets the ball when `team` has scored or lost it: of the others, the one that is further behind.
int team_after(const State& state, int team);

}  // namespace recess::hoops
