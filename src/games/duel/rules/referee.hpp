#pragma once

#include "games/duel/rules/events.hpp"

namespace recess::duel {

/// Puts both fighters on their marks, whole. Energy carries over from the last round.
void start_round(const Setup& setup, State& state);

/// Runs the clock, and starts and ends rounds.
void officiate(const Setup& setup, State& state, Events& events);

}  // namespace recess::duel
