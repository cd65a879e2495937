#pragma once

#include "games/orbit/view/models/ships.hpp"

namespace recess::orbit {

/// A design's paintwork, as seen from above. It is clear where the team's colour shows.
gfx::Image paint_livery(Design design, int pixels);

/// Where a point of a hull is on its livery.
Vec2 livery_spot(const Vec3& position);

}  // namespace recess::orbit
