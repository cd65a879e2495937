#pragma once

// Passing: from a circle, at four targets that run to and fro on rails, ever faster. Nothing leads the pass
// for you. The further are worth more, the middle a point more again, and a golden one double.

#include <array>
#include <optional>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr Vec3 passing_spot{0, 0, -4.5F};
inline constexpr float passing_circle = 1.6F;
inline constexpr float target_radius = 0.55F;
inline constexpr float bullseye_radius = 0.24F;
inline constexpr int target_down_ticks = to_ticks(2.2F);

struct Lane {
    float z = 0;
    float height = 0;  ///< Of the target's centre. Each stands above the one before it.
    float reach = 0;   ///< How far the trolley runs to either side.
    int points = 0;
};

inline constexpr std::array<Lane, max_targets> lanes{
    {{1.5F, 1.0F, 3.6F, 1}, {3.6F, 1.85F, 4.6F, 2}, {5.7F, 2.7F, 5.4F, 2}, {7.8F, 3.55F, 6.0F, 3}}};

/// Where a pass would cross the lane whose target it comes nearest in height, if it were let go now. Before a
/// charge begins, that is a full one. Nothing if it would reach no lane in the air.
std::optional<Vec3> pass_crossing(const Setup& setup, const State& state);

void start_passing(const Setup& setup, State& state);
void step_passing(const Setup& setup, State& state, const Input& before, Events& events);

}  // namespace recess::hoops
