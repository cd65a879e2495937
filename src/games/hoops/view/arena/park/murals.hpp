#pragma once

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/image/image.hpp"

namespace recess::hoops {

/// The painting behind the basket that `team` attacks. Both are cool and pale, since heads are seen against
/// them.
gfx::Image paint_mural(int team, float pixels_per_m);

}  // namespace recess::hoops
