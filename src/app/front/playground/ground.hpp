#pragma once

#include "gfx/draw/painting.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::app::playground {

/// Lawn, paths from home to each corner, the corners' own surfaces, and chalk.
gfx::Painting paint_ground(float pixels_per_m);

/// Round the painted surfaces, whose edges they keep sharp.
void add_kerbs(const gfx::Modeller& ground);

}  // namespace recess::app::playground
