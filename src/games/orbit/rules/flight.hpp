#pragma once

// Newton's laws for ships and torpedoes. Forecasts, the lead marker and the bots all fly by these.

#include "games/orbit/rules/sky.hpp"
#include "games/orbit/rules/state.hpp"

namespace recess::orbit {

/// A step of flight that starts `ahead_s` after a Sky's moment.
struct Interval {
    float ahead_s = 0;
    float seconds = tick_s;
};

/// Moves a body that only gravity acts on.
void fall(const Sky& sky, const Interval& interval, Vec3& position, Vec3& velocity);

/// Moves a ship, and turns its nose after its velocity. Returns its acceleration.
Vec3 fly(const Setup& setup, const Sky& sky, const Interval& interval, const Vec2& steer, Engine engine,
         Motion& motion);

/// One tick of a ship's flight by its input, with its tank and its bank.
void fly_ship(const Setup& setup, const Sky& sky, Ship& ship);

/// The steering that brings the nose to a direction, and eases off as it gets there.
Vec2 steer_toward(const Motion& motion, const Vec3& direction);

/// At `position`, cruising along `direction`.
Motion cruising(const Setup& setup, const Vec3& position, const Vec3& direction);

}  // namespace recess::orbit
