#pragma once

#include "gfx/image/image.hpp"

namespace recess::hoops {

/// The size of wall that a mural is designed for, in metres.
inline constexpr glm::vec2 mural_size{11.6F, 3.3F};

/// The painting behind the basket that `team` attacks. Both are cool and pale, since heads are seen against
/// them.
gfx::Image paint_mural(int team, float pixels_per_m);

}  // namespace recess::hoops
