#pragma once

#include <functional>
#include <vector>

#include "gfx/bake/scene.hpp"
#include "gfx/draw/set.hpp"

namespace recess::gfx {

/// Lights a scene once and for all. On a preset with cards it also turns the bulk into those, which needs a
/// current OpenGL context.
BakedScene bake(const Scene& scene);

struct LitBulk;

/// The part of that which any thread can do. On a preset with cards, `take_bulk` is given what they are made
/// of, while the ground is still being lit.
BakedScene light_scene(const Scene& scene, const std::function<void(std::vector<LitBulk>)>& take_bulk);

}  // namespace recess::gfx
