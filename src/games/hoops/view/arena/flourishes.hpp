#pragma once

#include "games/hoops/view/moment.hpp"
#include "gfx/draw/particles.hpp"

namespace recess::hoops {

/// Raises dust under dashes, landings and knock-downs, strikes sparks from hard blows, throws confetti for a
/// basket, and moves it all on.
void add_flourishes(gfx::Particles& particles, const Moment& moment);

}  // namespace recess::hoops
