#pragma once

#include "games/hoops/rules/court.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::hoops {

/// The pole, its pad and the board of the basket that `team` attacks, where the ball meets them. The pad
/// wears the defenders' colour and pattern.
void add_backstop(const gfx::Modeller& world, const Court& court, int team);

/// The ring and its bracket, which are apart from the rest because they move.
void add_ring(const gfx::Modeller& world, const Court& court, int team);

}  // namespace recess::hoops
