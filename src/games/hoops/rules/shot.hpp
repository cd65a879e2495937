#pragma once

// How a shot is judged and thrown. The HUD, the controls and the bots ask the same functions as the rules.

#include <schema/list.hpp>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// The four scores of a shot, each from 0 to 1.
struct ShotScores {
    float timing = 0;
    float power = 0;
    float distance = 0;
    float aim = 0;
};

/// How full the power bar is, from 0 to 1, for a shot or a pass as the player's grip has it.
float charge_level(const Tuning& tuning, const Player& player);

/// The level at the middle of the power bar's green. It is `tuning.shot.power.green_half_width` to either
/// side.
float green_power(const ShotTuning& tuning, float distance);

/// Along the floor, from `seat` to the ring that it attacks.
float shot_distance(const Setup& setup, const State& state, int seat);

/// Where a shot leaves the hands. Under the basket they reach back out, so that the ball can clear the ring.
Vec3 release_point(const Setup& setup, const State& state, int seat);

float timing_score(const Setup& setup, const Player& player);
float power_score(const ShotTuning& tuning, float level, float distance);
float distance_score(const ShotTuning& tuning, float distance);
/// `miss` is how far from the ring's centre the arc crosses its plane.
float aim_score(const AimTuning& tuning, float miss);
float shot_quality(const ShotTuning& tuning, const ShotScores& scores);

enum class AimGrade : std::uint8_t { away, near, good };

/// The flight that a player is aiming, flown by the real integrator.
struct ArcPreview {
    schema::List<Vec3, 128> path;  ///< From the hands to `landing`, evenly spaced in time.
    Vec3 landing{};                ///< Where it comes down through the ring's plane.
    AimGrade grade = AimGrade::away;
};

/// `offset` is an Input's `arc_right` and `arc_long`, passed apart so that a view can use fresher ones than
/// the state's.
ArcPreview preview_arc(const Setup& setup, const State& state, int seat, Vec2 offset);

/// How far from the ring the wind would carry a shot that made no allowance for it, as an arc's offset.
Vec2 wind_drift(const Setup& setup, const State& state, int seat);

/// Throws the ball that `seat` holds.
void shoot(const Setup& setup, State& state, int seat, Events& events);

}  // namespace recess::hoops
