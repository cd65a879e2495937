#pragma once

// The scenery round a level: islands, and what grows and stands on them.

#include <cstdint>
#include <variant>
#include <vector>

#include "games/trail/view/draw/draft.hpp"
#include "games/trail/view/world/sightlines.hpp"

namespace recess::trail {

struct Fixture {
    std::variant<Piece, Cutout> shape;
    Bulk bulk;  ///< It stands at the origin, and lies inside.
    float yaw = 0;
    float scale = 1;
    int support = -1;   ///< The fixture that it stands on, which comes before it.
    int platform = -1;  ///< The one that it is part of.
    Vec3 tint{1};
};

/// A platform's scenery depends on its number and on the roads near it, so editing one changes few others.
std::vector<Fixture> furnish(const Level& level, std::uint32_t seed);

}  // namespace recess::trail
