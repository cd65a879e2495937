#pragma once

#include "gfx/bake/scene.hpp"
#include "gfx/draw/set.hpp"

namespace recess::gfx {

/// Lights a scene once and for all. On the low preset it also turns the bulk into cards, which needs a
/// current OpenGL context.
BakedScene bake(const Scene& scene);

}  // namespace recess::gfx
