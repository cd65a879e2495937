#pragma once

#include "games/orbit/rules/harm.hpp"
#include "games/orbit/rules/sky.hpp"

namespace recess::orbit {

inline Ship unlaunched_ship(int team) {
    Ship ship;
    ship.team = team;
    return ship;
}

/// Puts a ship in flight, whole and for a moment protected: beside a planet, a few seconds from the nearest
/// enemy, facing the fight, and with nothing in its way.
void spawn(const Battle& battle, const Sky& sky, int ship);

}  // namespace recess::orbit
