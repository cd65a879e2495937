#pragma once

#include "core/math.hpp"

namespace recess::gfx {

/// A scene's light, in linear colours. The defaults are a late afternoon, with the sun 24° high.
struct Light {
    Vec3 to_sun = glm::normalize(Vec3{0.7F, 0.41F, -0.58F});
    Vec3 sun_color{1.2F, 0.8F, 0.38F};
    Vec3 sky_fill{0.40F, 0.46F, 0.68F};
    Vec3 ground_fill{0.36F, 0.33F, 0.38F};
    Vec3 rim_color{0.9F, 0.85F, 0.8F};

    /// How far along x and z a shadow falls for each metre of height.
    Vec2 shadow_slant() const { return Vec2(to_sun.x, to_sun.z) / -to_sun.y; }
};

}  // namespace recess::gfx
