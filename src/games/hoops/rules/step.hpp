#pragma once

#include <span>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

State start(const Setup& setup);

/// One tick, given an input for each seat. Appends to `events`.
void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events);

}  // namespace recess::hoops
