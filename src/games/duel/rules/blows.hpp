#pragma once

#include "games/duel/rules/events.hpp"

namespace recess::duel {

/// Whether a blow that lands on `part` is stopped.
bool guards(const Fighter& fighter, Part part);

/// Sweeps each swinging limb from where it was `before` this tick, and lands what touches. Both are judged
/// before either counts, so blows can be traded.
void land_blows(const Setup& setup, const std::array<Fighter, 2>& before, State& state, Events& events);

/// A guard that is left alone mends, and a broken one comes back at half strength.
void rest(const Setup& setup, Fighter& fighter);

}  // namespace recess::duel
