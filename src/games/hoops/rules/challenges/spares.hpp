#pragma once

// Shooting and passing hand out the next ball while the last is still in the air.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// How long a thrown ball stays on the court, once it is a spare.
inline constexpr int spare_ticks = to_ticks(3.2F);

/// Flies `state.ball` for a tick. If that settles it, scores it or counts the miss, and zeroes `worth`.
using BallJudge = void (*)(const Setup& setup, State& state, int& worth, Events& events);

/// The tick of the ball in hand, or in flight, and of every spare.
void play_balls(const Setup& setup, State& state, const Input& before, BallJudge judge, Events& events);

/// Whether the clock is running and the hands have been empty for `seconds`.
bool wants_ball(const State& state, float seconds);

/// Puts a new ball, which comes `from` there, in the challenger's hands. The last becomes a spare.
void take_next_ball(const Setup& setup, State& state, const Vec3& from, int worth);

bool may_yet_score(const Run& run);

}  // namespace recess::hoops
