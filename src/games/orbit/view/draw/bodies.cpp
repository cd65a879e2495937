#include "games/orbit/view/draw/bodies.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "games/orbit/view/draw/heavens.hpp"
#include "gfx/color.hpp"
#include "gfx/image/noise.hpp"

namespace recess::orbit {
namespace {

struct SurfaceLook {
    const char* painter;  ///< A function of paint_surface.glsl.
    int map_width;
    std::uint32_t air;
};

const SurfaceLook& look_of(Surface surface) {
    static constexpr std::array<SurfaceLook, 6> looks{{{"sun", 512, 0xFFF0A8},
                                                       {"lava", 768, 0xFF7A3C},
                                                       {"home", 1536, 0x7CCBFF},
                                                       {"gas", 1280, 0xFFC89A},
                                                       {"ice", 512, 0xB8F0FF},
                                                       {"moon", 512, 0xA8A0CC}}};
    return looks[static_cast<std::size_t>(surface)];
}

/// A unit sphere, with u round its equator and v from its north pole to its south.
gfx::Mesh parametric_sphere(int columns, int rows) {
    gfx::Batch<gfx::TextureVertex> grid;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vec2 uv = Vec2(column, row) / Vec2(columns, rows);
            const auto here = static_cast<std::uint32_t>(grid.vertices.size());
            const std::uint32_t above = here - columns - 1;
            grid.vertices.push_back({look_direction(2 * pi * uv.x, pi * (0.5F - uv.y)), uv});
            if (row > 0 && column > 0)
                grid.indices.insert(grid.indices.end(), {here - 1, here, above, here - 1, above, above - 1});
        }
    }
    return grid.to_mesh();
}

gfx::Image paint_ring_dust() {
    gfx::Image image({512, 1});
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        const float broad = gfx::mottle({uv.x * 9, 3});
        const float fine = gfx::mottle({uv.x * 60, 7});
        const float gap = smooth_ramp(0.025F, 0.04F, std::abs(uv.x - 0.64F));
        const float edges = smooth_ramp(0, 0.1F, uv.x) * smooth_ramp(1, 0.97F, uv.x);
        const float opacity = (0.5F + 0.22F * broad + 0.22F * fine) * gap * edges;
        const Vec3 color = mix(gfx::rgb(0xD88A78), gfx::rgb(0xFFE9C2), smooth_ramp(0.25F, 0.65F, broad));
        image.at(x, y) = gfx::to_pixel({color * opacity, opacity});
    });
    return image;
}

}  // namespace

glm::mat4 placement_of(const System& system, int body, float time_s) {
    const Body& it = system.bodies[body];
    const Vec3 axis = spin_axis(it);
    const Vec3 meridian(0, 0, 1);  // Every axis leans about this.
    const glm::mat4 tilted(glm::mat3(cross(axis, meridian), axis, meridian) * it.radius);
    return glm::translate(glm::mat4(1), body_position(system, body, time_s)) *
           glm::rotate(tilted, spin_angle(system, it, time_s), up);
}

// The halo and the ring read only the band's u and v.
Bodies::Bodies(gfx::Quality quality)
    : quality_(quality),
      near_sphere_(parametric_sphere(72, 36)),
      far_sphere_(parametric_sphere(32, 16)),
      band_(parametric_sphere(96, 2)),
      ring_dust_(paint_ring_dust(), gfx::Filter::mipmap) {}

void Bodies::arrange(const System& system, float time_s, const Vec3& eye) {
    placed_.clear();
    const Vec3 sun = body_position(system, 0, time_s);
    for (int index = 0; index < std::ssize(system.bodies); ++index) {
        const Body& body = system.bodies[index];
        const glm::mat4 place = placement_of(system, index, time_s);
        placed_.push_back({body, place, Vec3(place[3]), direction_of(sun - Vec3(place[3]), up)});
        if (maps_.contains(body.surface)) continue;
        const SurfaceLook& look = look_of(body.surface);
        const int width = look.map_width * (quality_ == gfx::Quality::high ? 2 : 1);
        const gfx::Program painter("orbit/paint_surface.glsl",
                                   gfx::Defines{std::string("SURFACE ") + look.painter});
        painter.use();
        maps_.try_emplace(body.surface, paint_by_shader({width, width / 2}), gfx::Filter::mipmap)
            .first->second.make_tiling();
        // A planet can fill the picture, and a processor pays double to blend two sizes of its map.
        if (quality_ != gfx::Quality::high)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    std::ranges::sort(placed_, {}, [&](const Placed& it) { return length(it.centre - eye); });
}

void Bodies::draw_globes(const gfx::Viewpoint& view) const {
    for (const Placed& it : placed_) {
        if (!view.frustum.may_see({it.centre - it.body.radius, it.centre + it.body.radius})) continue;
        const gfx::Program& program = it.body.surface == Surface::home ? cloudy_ : bare_;
        program.use();
        program.set("place", it.place);
        program.set("to_sun", it.to_sun);
        program.set("air", gfx::rgb(look_of(it.body.surface).air));
        maps_.at(it.body.surface).bind();
        const float radius_px = it.body.radius / (length(it.centre - view.eye) * view.pixel_angle);
        (radius_px > 110 ? near_sphere_ : far_sphere_).draw();
    }
}

void Bodies::draw_air_and_rings() const {
    for (const Placed& it : placed_ | std::views::reverse) {
        const bool sun = it.body.surface == Surface::sun;
        const gfx::Program& program = sun ? corona_ : halo_;
        program.use();
        program.set("globe", glm::vec4(it.centre, it.body.radius));
        program.set("reach", sun ? 2.3F * it.body.radius : 1.8F * it.body.atmosphere);
        program.set("to_sun", it.to_sun);
        program.set("air", gfx::rgb(look_of(it.body.surface).air));
        band_.draw();
        if (it.body.ring_outer <= it.body.ring_inner) continue;
        ring_.use();
        ring_.set("place", it.place);
        ring_.set("edges", Vec2(it.body.ring_inner, it.body.ring_outer) / it.body.radius);
        ring_.set("to_sun", it.to_sun);
        ring_dust_.bind();
        band_.draw();
    }
}

}  // namespace recess::orbit
