#pragma once

// The light and the haze of a bright morning above the clouds.

#include <algorithm>
#include <cmath>

#include "gfx/color.hpp"
#include "gfx/stage/light.hpp"

namespace recess::trail {

inline constexpr Vec3 haze_color = gfx::rgb(0xC2E2FB);

/// The sun is over the left shoulder of someone who faces −z.
inline gfx::Light morning_light() {
    return {.to_sun = direction_of({-0.58F, 0.74F, 0.34F}),
            .sun_color = {0.8F, 0.64F, 0.36F},
            .sky_fill = {0.4F, 0.48F, 0.66F},
            .ground_fill = {0.42F, 0.46F, 0.66F},
            .glow = 0.05F};
}

/// How much of a thing's colour the haze takes, as in piece.glsl.
inline float veil_at(float distance, float clear_m) {
    return 0.62F * (1 - std::exp2(std::min(clear_m - distance, 0.0F) / (4 * clear_m)));
}

}  // namespace recess::trail
