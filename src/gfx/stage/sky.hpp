#pragma once

#include <array>

#include "gfx/color.hpp"

namespace recess::gfx {

/// The colours of the air, as seen on screen. The defaults are a late afternoon.
struct Sky {
    /// Is laid over the bands before it, between two heights that are sines of the elevation.
    struct Band {
        Vec3 color{};
        float from = 0;
        float to = 0;
    };

    Vec3 horizon = rgb(0xFFC898);
    /// Cream must pass through a pale blue on its way to a deep one, or the sky goes grey.
    std::array<Band, 4> bands{{{rgb(0xFFD9A4), 0, 0.14F},
                               {rgb(0xFFEFCB), 0.13F, 0.23F},
                               {rgb(0xA4DCFA), 0.17F, 0.35F},
                               {rgb(0x4F9FE8), 0.24F, 0.58F}}};
    Vec3 haze = rgb(0xB4C0F4);
    Vec3 glare = rgb(0xFFE4B0);  ///< Veils what is seen against the sun.
    std::array<Vec3, 3> cloud_tones{rgb(0xCCC6EC), rgb(0xFFDCCC), rgb(0xFFFAEA)};  ///< From shade to light.
    int stars = 0;

    /// The warm bands reach higher on the sun's side.
    Vec3 color(const Vec3& direction, const Vec3& to_sun) const {
        const float sunward = dot(direction_of(flat(direction), {}), direction_of(flat(to_sun))) / 2 + 0.5F;
        const float height = direction.y / (1.16F + 0.42F * square(sunward));
        Vec3 result = horizon;
        for (const Band& band : bands)
            result = glm::mix(result, band.color, smooth_ramp(band.from, band.to, height));
        return result;
    }

    /// What far things fade into.
    Vec3 fog(const Vec3& direction, const Vec3& to_sun) const {
        return glm::mix(color(direction * Vec3(1, 0.8F, 1), to_sun), haze, 0.5F);
    }
};

}  // namespace recess::gfx
