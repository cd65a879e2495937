#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// The top of a tall building at night, round `court`: all but the rings, the nets and the onlookers.
gfx::Scene model_rooftop(const Court& court, gfx::Quality quality, Livery livery);

}  // namespace recess::hoops
