#pragma once

#include <span>
#include <vector>

#include "gfx/draw/brushes.hpp"
#include "gfx/draw/painting.hpp"
#include "gfx/stage/sky.hpp"

namespace recess::gfx {

/// Beyond all scenery and short of the camera's far plane.
inline constexpr float cloud_distance_m = 640;

/// Cards on the horizon hold all the sky below this elevation, so the dome need not be drawn behind them.
inline constexpr float full_horizon = radians(17);

/// The sky and its clouds, which travel with the camera.
class Heavens {
public:
    Heavens(const Sky& sky, const Vec3& to_sun, std::span<const Painting> clouds);

    // After all that is opaque, so that only what shows is filled. `to_clip` is for an eye at the origin.
    void draw_sky(const Brushes& brushes, const glm::mat4& to_clip, float lowest_elevation = -pi / 2) const;
    void draw_clouds(const Brushes& brushes, const glm::mat4& to_clip) const;

private:
    Mesh dome_;
    Mesh stars_;
    std::vector<HungPainting> clouds_;
};

}  // namespace recess::gfx
