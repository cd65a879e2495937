#pragma once

#include <optional>

#include "gfx/camera.hpp"
#include "gfx/gl/mesh.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/target.hpp"
#include "gfx/quality.hpp"
#include "gfx/shadows.hpp"
#include "gfx/stage/film.hpp"
#include "gfx/stage/light.hpp"

namespace recess::gfx {

/// Where the scenery hides the sun, as `sun_visibility` in light.glsl reads it.
struct ShadeMap {
    Image layers{{1, 1}, Pixel(255)};
    Vec2 half_extent{1};  ///< Of the ground that it covers, about the origin.
};

/// An extra is lit much as the scenery is, and so stands back from the players.
enum class Role : std::uint8_t { player, extra };

/// Begins and ends a frame: its target, its shadow map and the uniforms that every shader shares.
class Stage {
public:
    Stage(const Light& light, Quality quality, const ShadeMap& shade = {});

    /// Clears the depth and leaves the opaque pass set. The colours are not cleared, since a sky covers them.
    /// The world is drawn at `render_scale` times the camera's pixels, from 0.25 to 2, and stretched to fit.
    void begin(const Camera& camera, const Shadows& shadows = {}, float time_s = 0, float render_scale = 1);

    /// That of `begin`, with the pixels that are really drawn.
    const Camera& camera() const { return camera_; }

    /// For the people who are drawn next. A frame begins with `player`.
    void light_as(Role role) const;

    /// Leaves the picture in the framebuffer that was bound before `begin`.
    void finish() const;

private:
    /// Draws what moves from the sun, fitting the map round it.
    struct ShadowMap {
        Texture depth = Texture::depth({2048, 2048});
        Target target{depth};
        Program program{"depth.glsl"};
        Mesh casters{Attribute::float3};
        glm::mat4 to_map{1};

        void draw(const Shadows& shadows, const Vec3& to_sun);
    };

    Light light_;
    Film film_;
    Camera camera_;
    float time_s_ = 0;
    Texture shade_;
    Vec2 shade_half_extent_;
    Handle<BufferKind> uniforms_ = Handle<BufferKind>::create();
    std::optional<ShadowMap> shadow_map_;
};

}  // namespace recess::gfx
