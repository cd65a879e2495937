#pragma once

#include <span>

#include "games/trail/view/draw/draft.hpp"
#include "games/trail/view/moment.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::trail {

/// From a cube's underside to its middle, which is what a shaft's hoops are centred on.
inline constexpr Vec3 waist{0, 0.33F, 0};

/// For a model that faces along a row.
inline glm::mat3 facing(const Axes& axes) {
    return {-axes.right, axes.above, axes.ahead};
}

/// What is far along the shaft that the subject is in is faint, so that the next danger stands out.
float opacity_in_shaft(const Moment& moment, int row);

/// Blocks, holes and shafts. `presence` has how large each row is drawn.
void sketch_roads(const Moment& moment, std::span<const float> presence, const gfx::Viewpoint& view,
                  Draft& draft);

}  // namespace recess::trail
