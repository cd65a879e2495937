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

}  // namespace recess::gfx::people
