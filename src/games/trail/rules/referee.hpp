#pragma once

// The countdown, the clock and the end.

#include "games/trail/rules/events.hpp"

namespace recess::trail {

void keep_time(const Setup& setup, State& state, Events& events);

/// Takes a racer's time. The first to finish wins, and starts the last minutes for the rest.
void finish(const Setup& setup, State& state, int seat, Events& events);

}  // namespace recess::trail
