#pragma once

#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// All that lies beyond the parapet: towers with their windows lit, the night sky, its clouds and the moon.
void add_night_city(gfx::Scene& scene);

}  // namespace recess::hoops
