#include "games/hoops/view/arena/rooftop/neon_art.hpp"

#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/image/textures.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::hoops {
namespace {

using gfx::Painter;

constexpr float neon_radius_m = 0.026F;
constexpr glm::vec4 any_color{1};

/// Along `point_at` from 0 to 1.
template <class Curve>
void bend_tube(Painter& tubes, int segments, Curve point_at) {
    for (int segment = 0; segment < segments; ++segment) {
        tubes.line(point_at(gfx::fraction(segment, segments)), point_at(gfx::fraction(segment + 1, segments)),
                   neon_radius_m, any_color);
    }
}

void bend_ring(Painter& tubes, Vec2 center, Vec2 radii) {
    bend_tube(tubes, 32,
              [&](float t) { return center + radii * Vec2(cosine(2 * pi * t), sine(2 * pi * t)); });
}

void bend_ball(Painter& tubes, Vec2 center, float radius) {
    bend_ring(tubes, center, Vec2(radius));
    for (const Vec2 axis : {Vec2(radius, 0), Vec2(0, radius)})
        tubes.line(center - axis, center + axis, neon_radius_m, any_color);
    for (const float side : {-1.0F, 1.0F}) {
        bend_tube(tubes, 12, [&](float t) {
            return center + radius * Vec2(side * (0.7F - 0.3F * sine(pi * t)), 1.4F * (t - 0.5F));
        });
    }
}

void bend_star(Painter& tubes, Vec2 center, float radius, int points) {
    bend_tube(tubes, 2 * points, [&](float t) {
        const float reach = radius * (0.7F + 0.3F * cosine(2 * pi * t * static_cast<float>(points)));
        return center + reach * Vec2(sine(2 * pi * t), -cosine(2 * pi * t));
    });
}

/// The path of a ball that bounces along the wall, each time a little higher.
void bend_bounces(Painter& tubes) {
    constexpr float bounces = 3.62F;
    bend_tube(tubes, 181, [](float t) {
        const float flight = t * bounces - std::floor(t * bounces);
        return Vec2(mix(0.7F, 6.4F, t), 1.22F - mix(0.45F, 0.85F, t) * 4 * flight * (1 - flight));
    });
}

/// A heartbeat that quickens.
void bend_pulse(Painter& tubes) {
    constexpr std::array<float, 26> trace{0,      0,    0,     0.2F, -0.15F, 0, 0,     0,      0.45F,
                                          -0.35F, 0,    0,     0.2F, -0.1F,  0, 0.55F, -0.45F, 0.1F,
                                          0,      0.5F, -0.4F, 0.3F, -0.15F, 0, 0,     0};
    constexpr int last = trace.size() - 1;
    bend_tube(tubes, last,
              [&](float t) { return Vec2(mix(0.7F, 6.4F, t), 0.85F - trace[std::lround(t * last)]); });
}

}  // namespace

void add_neon_mural(gfx::Scene& scene, gfx::Painting wall, int team) {
    gfx::Image& image = wall.image =
        gfx::Image(glm::ivec2(mural_size * (64 * gfx::preset_of(scene.quality).sharpness)));
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        image.at(x, y) = gfx::to_pixel({glm::mix(gfx::rgb(0x3C3068), gfx::rgb(0x2C2650), uv.y), 1});
    });
    gfx::lay_masonry(image, mural_size, {.relief = 0.2F});
    const std::uint32_t trail = team == 0 ? neon_cyan : neon_pink;
    gfx::add_neon(image, mural_size, gfx::rgb(trail), team == 0 ? bend_bounces : bend_pulse);
    gfx::add_neon(image, mural_size, gfx::rgb(neon_amber), [](Painter& tubes) {
        bend_ball(tubes, {7.1F, 0.82F}, 0.52F);
    });
    gfx::add_neon(image, mural_size, gfx::rgb(team == 0 ? neon_pink : neon_cyan), [](Painter& tubes) {
        bend_star(tubes, {10.7F, 0.8F}, 0.5F, 5);
        bend_star(tubes, {10.95F, 1.75F}, 0.22F, 4);
    });
    for (const float u : {0.18F, 0.45F}) {
        scene.lamps.push_back({.position = wall.point({u, 0.3F}) + wall.normal() * 0.6F,
                               .color = gfx::rgb(trail),
                               .reach_m = 5,
                               .strength = 0.7F});
    }
    scene.lamps.push_back(
        {.position = wall.point({0.3F, 0.25F}), .color = gfx::rgb(trail) * 0.6F, .sheen_m = 3.4F});
    scene.lamps.push_back(
        {.position = wall.point({0.61F, 0.25F}), .color = gfx::rgb(neon_amber), .sheen_m = 0.9F});
    scene.glowing_murals.push_back(std::move(wall));
}

void add_board_glow(gfx::Scene& scene, const Hoop& hoop) {
    constexpr float margin_m = 0.5F;
    constexpr float pixels_per_m = 40;
    const Vec2 half(hoop.board_half);
    const Vec2 size = 2.0F * (half + margin_m);
    gfx::Image halo(glm::ivec2(size * pixels_per_m));
    gfx::for_each_cell(halo.size, [&](int x, int y, Vec2 uv) {
        constexpr float corner_m = 0.2F;
        const Vec2 beyond = glm::abs(uv - 0.5F) * size - (half - 0.08F) + corner_m;
        const float off_frame =
            length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - corner_m;
        const float fade = ramp(off_frame > 0 ? margin_m : 0.6F * margin_m, 0, std::abs(off_frame));
        halo.at(x, y) = gfx::to_pixel({gfx::rgb(neon_cyan) * (0.55F * fade * fade * fade), 0});
    });
    const Vec3 across = right_of(-hoop.out) * size.x;
    const Vec3 face = hoop.board + hoop.out * (hoop.board_half.z + 0.06F);
    scene.signs.push_back({face - across / 2.0F + up * (size.y / 2), across, up * -size.y, std::move(halo)});
    scene.lamps.push_back({.position = face + hoop.out * 0.5F,
                           .color = gfx::rgb(neon_cyan),
                           .reach_m = 5.5F,
                           .strength = 0.6F,
                           .sheen_m = 1.6F * half.x});
}

}  // namespace recess::hoops
