#pragma once

#include "games/hoops/rules/court.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// The towers all round a roof, and what hangs in the sky over them.
void add_city(gfx::Scene& scene, Daylight hour);

}  // namespace recess::hoops
