#pragma once

#include "games/trail/rules/generator.hpp"

namespace recess::trail {

/// A shaft's holes come in every so many rows, which leaves time to steer between them.
inline constexpr int rows_per_gate = 3;

/// Digs the holes and places the enemies of a level that has its rows, blending the dangers of each two
/// points along the road between them. A thread of cells that wanders the length of every road is never dug,
/// so there is always a way through.
void add_dangers(Level& level, const track::Path& path, const Recipe& recipe);

}  // namespace recess::trail
