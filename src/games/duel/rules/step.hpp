#pragma once

#include <span>

#include "games/duel/rules/events.hpp"

namespace recess::duel {

State start(const Setup& setup);

/// One tick. `inputs` has one for each fighter.
void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events);

}  // namespace recess::duel
