#pragma once

#include "gfx/image/image.hpp"

namespace recess::hoops {

/// The league's cup on a clear ground, with its colours multiplied by their opacity.
gfx::Image paint_trophy(int side_px);

}  // namespace recess::hoops
