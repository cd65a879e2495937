#pragma once

#include "games/hoops/rules/court.hpp"
#include "gfx/draw/ground.hpp"

namespace recess::hoops {

gfx::Markings court_markings(const Court& court);

/// The court and the apron round it out to `half_extent`, with wear and fallen leaves but no lines.
gfx::Painting paint_court(const Court& court, Vec2 half_extent, float pixels_per_m);

}  // namespace recess::hoops
