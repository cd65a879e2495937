#pragma once

#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// The sky, the Earth, and the floor and rim of the crater in which a court of `half_court` stands.
void add_moonscape(gfx::Scene& scene, Vec2 half_court);

}  // namespace recess::hoops
