#pragma once

#include "gfx/bake/scene.hpp"
#include "gfx/draw/set.hpp"

namespace recess::gfx {

/// Lights a scene once and for all. On a preset with cards it also turns the bulk into those, which needs a
/// current OpenGL context.
BakedScene bake(const Scene& scene);

}  // namespace recess::gfx
