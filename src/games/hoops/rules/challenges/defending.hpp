#pragma once

// Defending: one drive after another, each quicker than the last. The driver is part of the rules, so that a
// run is proved by the defender's inputs alone.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr int driver = 1;
/// A driver who has not let fly by then has been held.
inline constexpr int drive_ticks = 5 * tick_rate;
/// From any further, the driver sees a dash coming and steps aside.
inline constexpr float pounce_range = 2.6F;
/// A jump shot misses if the defender is this near.
inline constexpr float contest_range = 1.9F;

/// Puts both on their marks for the next drive.
void start_drive(const Setup& setup, State& state);
void step_defending(const Setup& setup, State& state, const Input& before, Events& events);

}  // namespace recess::hoops
