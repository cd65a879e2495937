#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// All that lies beyond the path round the cage: lawn, shrubs, trees, streets, skyline and clouds.
void add_park_surroundings(gfx::Scene& scene, const CourtPlan& plan, Daylight hour);

}  // namespace recess::hoops
