#pragma once

// Light for what is baked. data/shaders/light.glsl is its counterpart for what moves.

#include "core/math.hpp"

namespace recess::gfx {

/// A scene's light, in linear colours. The defaults are a late afternoon, with the sun 24° high.
struct Light {
    Vec3 to_sun = glm::normalize(Vec3{0.76F, 0.41F, -0.5F});
    Vec3 sun_color{1.2F, 0.8F, 0.38F};
    Vec3 sky_fill{0.40F, 0.46F, 0.68F};
    Vec3 ground_fill{0.36F, 0.33F, 0.38F};
    Vec3 rim_color{0.9F, 0.85F, 0.8F};
    Vec3 on_scenery{
        1};  ///< The share of all this that reaches props and walls. Floodlights favour the players.
    float glow = 0.15F;  ///< How strongly bright things bleed, on a preset where they do.

    /// How far along x and z a shadow falls for each metre of height.
    Vec2 shadow_slant() const { return Vec2(to_sun.x, to_sun.z) / -to_sun.y; }

    Vec3 fill(const Vec3& normal) const { return glm::mix(ground_fill, sky_fill, normal.y / 2 + 0.5F); }

    /// How much of the sun a surface catches, in two soft steps.
    float band(const Vec3& normal) const {
        const float facing = dot(normal, to_sun);
        return smooth_ramp(-0.13F, 0.27F, facing) * 0.66F + smooth_ramp(0.35F, 0.85F, facing) * 0.34F;
    }
};

/// Rolls highlights off and turns a linear colour into a screen's. Each channel rolls off alone, which warms
/// what is sunlit.
inline Vec3 to_screen(const Vec3& color) {
    constexpr float knee = 0.75F;
    const Vec3 excess = glm::max(color - knee, 0.0F);
    return glm::sqrt(glm::min(color, knee) + excess / (1.0F + 3.2F * excess));
}

}  // namespace recess::gfx
