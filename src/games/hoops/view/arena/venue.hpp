#pragma once

#include "games/hoops/rules/court.hpp"
#include "gfx/draw/set.hpp"

namespace recess::hoops {

/// All that stands still round `court`, with the props that it places. It comes from the cache when it can. A
/// prop that this machine lacks or cannot read is left out, with a line on standard error.
gfx::BakedScene baked_venue(const Court& court, gfx::Quality quality);

}  // namespace recess::hoops
