#pragma once

// The shot that a pilot is lining up. Aim assist and the lead marker both come from it, so the marker tells
// the truth about the assist.

#include <optional>

#include "games/orbit/rules/forecast.hpp"

namespace recess::orbit {

struct LinedUpShot {
    int target = nobody;
    Lead lead;
    Vec2 aim{0};         ///< For `Input::aim`: as much of the way to the lead as the assist gives.
    bool lands = false;  ///< With that aim, if the target holds its controls.
};

/// At the enemy whose lead is nearest the nose, if any is ahead and in range. `assist` is from 0 to 1.
std::optional<LinedUpShot> line_up_shot(const Setup& setup, const State& state, int ship, float assist);

/// A pilot's steering while they hold the trigger: near the lead it is slowed, and drawn toward it. A full
/// turn away still wins.
Vec2 assisted_steering(const Motion& motion, const LinedUpShot& shot, Vec2 steer, float assist);

}  // namespace recess::orbit
