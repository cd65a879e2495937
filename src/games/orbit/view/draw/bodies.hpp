#pragma once

#include <glm/mat4x4.hpp>

#include <map>
#include <vector>

#include "games/orbit/rules/system.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/gl/mesh.hpp"
#include "gfx/gl/texture.hpp"

namespace recess::orbit {

/// Takes a sphere of radius 1, with its poles on y, to where a body is and how it has spun.
glm::mat4 placement_of(const System& system, int body, float time_s);

/// Draws the sun, planets and moons. A surface is painted when it is first in a system.
class Bodies {
public:
    explicit Bodies(gfx::Quality quality);

    /// Before the stage begins.
    void arrange(const System& system, float time_s, const Vec3& eye);
    void draw_globes(const gfx::Viewpoint& view) const;
    /// In the blended pass.
    void draw_air_and_rings() const;

private:
    struct Placed {
        Body body;
        glm::mat4 place{1};
        Vec3 centre{};
        Vec3 to_sun{};
    };

    gfx::Quality quality_;
    gfx::Program bare_{"orbit/body.glsl"};
    gfx::Program cloudy_{"orbit/body.glsl", gfx::Defines{"CLOUDS"}};
    gfx::Program halo_{"orbit/halo.glsl"};
    gfx::Program corona_{"orbit/halo.glsl", gfx::Defines{"CORONA"}};
    gfx::Program ring_{"orbit/ring.glsl"};
    gfx::Mesh near_sphere_;
    gfx::Mesh far_sphere_;
    gfx::Mesh band_;
    gfx::Texture ring_dust_;
    std::map<Surface, gfx::Texture> maps_;
    std::vector<Placed> placed_;  ///< The nearest first.
};

}  // namespace recess::orbit
