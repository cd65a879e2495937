#pragma once

#include "gfx/bake/scene.hpp"

namespace recess::duel {

/// All that is beyond the walls: the sky, peaks that stand in mist, a pagoda, and lanterns that were let go.
void add_vista(gfx::Scene& scene);

}  // namespace recess::duel
