#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::hoops {

/// Whether there is a basket at `end` that never slides, and so is part of the scenery.
inline bool stands_still(const Court& court, int end) {
    return end < std::ssize(court.hoops) && court.hoops[end].travel == 0;
}

/// The pole, its pad and the board of the basket that `team` attacks, where the ball meets them. The pad
/// wears the defenders' colour and pattern.
void add_backstop(const gfx::Modeller& world, const Court& court, int team, Livery livery = Livery::stock);

/// The ring and its bracket, which are apart from the rest because they move.
void add_ring(const gfx::Modeller& world, const Court& court, int team);

}  // namespace recess::hoops
