#pragma once

#include "gfx/bake/scene.hpp"

namespace recess::gfx {

/// Angles, as seen from the ground.
struct CloudPlace {
    float yaw = 0;
    float elevation = 0;  ///< Of its base.
    float width = 0;
};

/// Hangs a picture among the clouds. `angles` are its width and height as seen from the ground.
Painting in_the_sky(const Vec3& direction, Vec2 angles, Image image);

/// Paints a heap of cumulus, lit from the sun's side, and hangs it in the sky.
void add_cloud(Scene& scene, const CloudPlace& place, std::uint32_t seed);

/// The sun's disc and its glare.
void add_sun(Scene& scene);

void add_moon(Scene& scene, const Vec3& direction);

}  // namespace recess::gfx
