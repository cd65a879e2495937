#pragma once

#include "games/trail/rules/state.hpp"

namespace recess::trail {

/// Puts each on its first cell, with a first step chosen.
void start_enemies(const Setup& setup, State& state);

/// Each that lands in this tick picks its next step at random: along or across its road, onto a block that no
/// other has or is going to.
void move_enemies(const Setup& setup, State& state);

}  // namespace recess::trail
