#pragma once

// Shooting: five racks stand round the arc, and are emptied in turn, there and back. A basket is a point, and
// two with a money ball, which is the last of each rack and all of one. A perfect release adds a point.

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr int rack_count = 5;
inline constexpr int balls_a_rack = 5;
/// From a rack's spot, within which its balls come to hand.
inline constexpr float rack_reach = 1.4F;

struct Rack {
    Vec3 spot;      ///< Where to stand, behind the line.
    Vec3 position;  ///< Of the rack itself, which is inside the line and so in nobody's way.
    Vec3 along;     ///< Level unit vector from its first ball to its last.
};

Rack rack_of(const Court& court, int index);

/// Which rack has the ball that is taken after `taken` others.
int rack_in_turn(const Setup& setup, int taken);

/// `place` counts a rack's balls from 0.
bool is_money_ball(const Setup& setup, int rack, int place);

/// The same of the ball that was taken as `number`, from 1. No other challenge has any.
bool is_money_number(const Setup& setup, int number);

/// Where a ball lies on its rack.
Vec3 racked_ball(const Rack& rack, int place);

void start_shooting(const Setup& setup, State& state);
void step_shooting(const Setup& setup, State& state, const Input& before, Events& events);

}  // namespace recess::hoops
