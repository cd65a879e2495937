#pragma once

// Practice has no referee: nothing stops play, and the ball comes back to the first seat by itself.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Calls the ball back once it has been out of play for a moment.
void tend_ball(const Setup& setup, State& state);

/// Sends a free ball back at once.
void call_ball_back(State& state);

/// A returning ball's tick. It passes through everything, so it can come from anywhere.
void carry_ball_back(const Setup& setup, State& state, Events& events);

}  // namespace recess::hoops
