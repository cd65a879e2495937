#pragma once

#include "core/math.hpp"

namespace recess::gfx {

/// A light that stands still. Each of its effects is left out where its size is 0.
struct Lamp {
    Vec3 position{};
    Vec3 color{1};       ///< As seen on screen.
    float reach_m = 0;   ///< Of the light that is baked into the scenery. It casts no shadow.
    float strength = 1;  ///< Of that light, close up.
    float halo_m = 0;    ///< The radius of its glare.
    float sheen_m = 0;   ///< Half the width of its reflection in the floor.
    Vec3 beam{};         ///< From the lamp to where the cone that shows in the air ends.

    /// Linear. It wraps a little round a surface, and falls smoothly to nothing at its reach.
    Vec3 light_at(const Vec3& point, const Vec3& normal) const {
        const Vec3 to_lamp = position - point;
        if (dot(to_lamp, to_lamp) >= square(reach_m)) return {};
        const float facing = ramp(-0.4F, 0.8F, dot(normal, direction_of(to_lamp)));
        return color * color * (strength * facing * smooth_ramp(reach_m, 0, length(to_lamp)));
    }
};

}  // namespace recess::gfx
