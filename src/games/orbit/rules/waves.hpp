#pragma once

#include "games/orbit/rules/harm.hpp"
#include "games/orbit/rules/sky.hpp"

namespace recess::orbit {

/// Adds the raiders' ships, none of which flies yet.
void prepare_waves(const Setup& setup, State& state);

/// Sends each wave in, a little larger and more skilled than the last. Clearing one mends the pilots' hulls
/// and earns a spare ship.
void run_waves(const Battle& battle, const Sky& sky);

}  // namespace recess::orbit
