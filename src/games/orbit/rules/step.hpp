#pragma once

#include <span>

#include "games/orbit/rules/events.hpp"

namespace recess::orbit {

State start(const Setup& setup);

/// One tick. `inputs` has one for each seat.
void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events);

}  // namespace recess::orbit
