#pragma once

// What a fighter's input makes them do.

#include "games/duel/rules/events.hpp"

namespace recess::duel {

/// Notes the aim, and keeps new presses and taps until they can be acted on. It runs during a hit's pause
/// too.
void take_input(const Setup& setup, Fighter& fighter, const Input& input);

/// Takes the present act one tick on, and starts the next if the fighter is free and `willing`.
void act(const Setup& setup, State& state, int seat, bool willing, Events& events);

}  // namespace recess::duel
