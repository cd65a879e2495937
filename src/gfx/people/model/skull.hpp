#pragma once

// Head space has its origin between the ears, at the height of the eyes.

#include "gfx/people/outfit.hpp"
#include "gfx/sdf/shapes.hpp"

namespace recess::gfx::people {

inline constexpr sdf::Ellipsoid cranium{{0, 0.02F, -0.008F}, {0.166F, 0.172F, 0.172F}};

/// The head without its features.
inline float skull(const Build& build, const Vec3& p) {
    const sdf::Ellipsoid jaw{{0, -0.072F, 0.028F}, {0.132F * build.jaw, 0.108F, 0.128F}};
    const sdf::Ellipsoid chin{{0, -0.145F + 0.008F * build.feminine, 0.078F},
                              {0.052F * square(build.jaw) - 0.012F * build.feminine, 0.042F, 0.05F}};
    return sdf::blend(sdf::blend(cranium(p), jaw(p), 0.05F), chin(p), 0.05F);
}

/// Negative above the line that runs from the nape, over the ear and down the temple, to the forehead.
inline float hairline(const Vec3& p) {
    constexpr float nape = -0.115F;
    constexpr float over_ear = 0.028F;
    constexpr float temple = -0.015F;
    constexpr float forehead = 0.118F;
    float height = mix(nape, over_ear, smooth_ramp(-0.09F, -0.025F, p.z));
    height = mix(height, temple, smooth_ramp(0.02F, 0.04F, p.z));
    height = mix(height, forehead, smooth_ramp(0.055F, 0.11F, p.z));
    return (height - p.y) * 0.4F;  // The line is steep in places, where height overstates distance.
}

}  // namespace recess::gfx::people
