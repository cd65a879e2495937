#pragma once

#include "games/trail/rules/route.hpp"
#include "games/trail/rules/state.hpp"

namespace recess::trail {

/// The first of the next few moves that get a racer nearest to the goal unharmed; `none` to wait. It tries
/// them under the real rules, against the enemies' steps that a player could have seen coming.
Move best_move(const Setup& setup, const State& state, int seat, const Route& route, const BotTuning& skill);

}  // namespace recess::trail
