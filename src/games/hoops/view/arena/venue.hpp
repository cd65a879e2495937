#pragma once

#include <string>

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"
#include "gfx/draw/set.hpp"

namespace recess::hoops {

/// All that stands still round `court`, with the props that it places. It comes from the cache when it can. A
/// prop that this machine lacks or cannot read is left out, with a line on standard error.
gfx::BakedScene baked_venue(const Court& court, gfx::Quality quality, Livery livery);

/// The same for a court that is being edited: unlit, and with only the shadows of its baskets and props.
gfx::Scene draft_venue(const Court& court, gfx::Quality quality);

/// Two courts that have the same one stand in the same venue.
std::string venue_key(const Court& court);

}  // namespace recess::hoops
