#pragma once

// The rows that join platforms.

#include <span>
#include <vector>

#include "games/trail/rules/level.hpp"

namespace recess::trail {

/// Whether a straight road between the rims of two platforms would be steeper than 45°.
bool is_steep(const Vec3& from, const Vec3& to);

/// From the middle of the first to the middle of the last, with no holes. Roads bow apart at a hairpin, and
/// arch over or under one that they cross.
std::vector<Row> lay_rows(std::span<const Vec3> platforms);

}  // namespace recess::trail
