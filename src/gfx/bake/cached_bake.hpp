#pragma once

#include <functional>
#include <string_view>

#include "gfx/bake/bake.hpp"
#include "gfx/sdf/cache.hpp"

namespace recess::gfx {

/// What `bake` makes of `model()`, kept in `cache` under `name`. Nothing is modelled while that entry is
/// good.
BakedScene cached_bake(const Cache& cache, std::string_view name, const std::function<Scene()>& model);

}  // namespace recess::gfx
