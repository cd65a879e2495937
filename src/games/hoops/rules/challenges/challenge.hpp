#pragma once

// What the skill challenges share: the countdown, the clock and the score. Bodies and balls move by the rules
// of a match, but there is no referee, and only the first seat's input is read.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr int challenger = 0;
/// From this many in a row, each is worth a point more.
inline constexpr int hot_streak = 3;
/// Of each number of the countdown, which is brisk because a retry waits for it.
inline constexpr int count_ticks = to_ticks(0.6F);

void start_challenge(const Setup& setup, State& state);
void step_challenge(const Setup& setup, State& state, const Input& input, Events& events);

/// The way a seat faces on its mark.
float challenge_yaw(const Setup& setup, const State& state, int seat);

void score_feat(State& state, Feat feat, int points, const Vec3& position, Events& events);
void count_miss(State& state, Events& events);

/// The numbers that lay out one part of a course, such as a lane or a drive. No player can disturb them.
inline Random layout_stream(const Setup& setup, int part) {
    constexpr int first = 2 * max_players;  // After the players' streams and the bots'.
    return Random::stream(setup.seed, static_cast<std::uint32_t>(first + 100 + part));
}

/// A point on the floor about a ring; `angle` is 0 straight out from the board.
inline Vec3 about_ring(const Hoop& hoop, float angle, float distance) {
    return flat(hoop.ring) + (hoop.out * cosine(angle) + right_of(hoop.out) * sine(angle)) * distance;
}

}  // namespace recess::hoops
