#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// A court under the ribs of a dome, in a crater, with a base round it and the Earth overhead.
gfx::Scene model_moon(const Court& court, gfx::Quality quality, Livery livery);

}  // namespace recess::hoops
