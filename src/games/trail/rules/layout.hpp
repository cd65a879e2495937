#pragma once

// Where a level's platforms go.

#include <vector>

#include "games/trail/rules/generator.hpp"

namespace recess::trail {

/// Between the middles of neighbouring platforms: room for both, and for a road that can bend.
inline constexpr float least_gap = 16;

/// The middle of each. Of the places that the jitter allows, it takes the first that is in nothing's way.
std::vector<Vec3> place_platforms(const track::Path& path, const Recipe& recipe);

}  // namespace recess::trail
