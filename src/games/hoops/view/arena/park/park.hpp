#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// A city park in the late afternoon, round `court`: all but the rings, the nets and the onlookers.
gfx::Scene model_park(const Court& court, gfx::Quality quality, Livery livery);

}  // namespace recess::hoops
