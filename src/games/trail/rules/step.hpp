#pragma once

#include <span>

#include "games/trail/rules/events.hpp"

namespace recess::trail {

State start(const Setup& setup);

/// One tick. `inputs` has one for each racer.
void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events);

}  // namespace recess::trail
