#pragma once

// The defending challenge's attacker. It has no memory but the state.

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// What the driver has in mind for one drive.
struct Drive {
    float angle = 0;       ///< Of its mark about the ring.
    float pace = 1;        ///< A share of the running speed.
    float side = 1;        ///< Which way it first feints: 1 or −1.
    float feint_s = 1;     ///< Of one feint to each side.
    float cross_at = 0;    ///< How near the defender is when it dashes aside; 0 if it does not.
    float pull_up_at = 0;  ///< How far from the ring it stops to shoot; 0 if it dunks.
};

/// `number` counts from 1.
Drive drive_of(const Setup& setup, int number);

Input driver_input(const Setup& setup, const State& state);

}  // namespace recess::hoops
