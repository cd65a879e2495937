#include "gfx/draw/heavens.hpp"

#include <array>

#include "core/random.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/model/paths.hpp"

namespace recess::gfx {
namespace {

constexpr int dome_sides = 16;
/// In degrees from the top down, and closest where the colour changes fastest.
constexpr std::array<float, 18> dome_elevations{90, 68,    55,    47,    41, 36, 32, 28, 25,
                                                22, 19.5F, 16.5F, 14.5F, 12, 9,  5,  0,  -90};

Mesh sky_dome(const Sky& sky, const Vec3& to_sun) {
    constexpr float radius_m = 860;
    const auto corner = [&](int side, float elevation) {
        const Vec3 direction =
            look_direction(2 * pi * fraction(side % dome_sides, dome_sides), radians(elevation));
        const Vec3 spot = std::abs(elevation) == 90 ? up * (elevation / 90) : direction;
        return ColorVertex{spot * radius_m, to_pixel({sky.color(spot, to_sun), 0})};
    };
    Batch<ColorVertex> batch;
    for (std::size_t band = 1; band < dome_elevations.size(); ++band) {
        for (int side = 0; side <= dome_sides; ++side) {
            batch.strip(corner(side, dome_elevations[band - 1]), corner(side, dome_elevations[band]),
                        side > 0);
        }
    }
    return batch.to_mesh();
}

/// Small diamonds, which fade into the glow of the horizon.
Mesh star_field(const Sky& sky, const Vec3& to_sun) {
    constexpr float radius_m = 840;
    Batch<ColorVertex> batch;
    Random random;
    for (int star = 0; star < sky.stars; ++star) {
        const float yaw = random.spread(pi);
        const Vec3 direction = look_direction(yaw, std::asin(random.between(0.3F, 0.99F)));
        const float magnitude = square(random.unit());
        const float shine = mix(0.3F, 1.0F, magnitude) * ramp(0.2F, 0.55F, direction.y);
        const Pixel color = to_pixel({glm::mix(sky.color(direction, to_sun), rgb(0xF4F0FF), shine), 0});
        const Vec3 across = right_of(heading(yaw)) * mix(1.4F, 2.4F, magnitude);
        const Vec3 upward = cross(across, direction);
        const Vec3 center = direction * radius_m;
        batch.quad({center - across, color}, {center - upward, color}, {center + across, color},
                   {center + upward, color});
    }
    return batch.to_mesh();
}

}  // namespace

Heavens::Heavens(const Sky& sky, const Vec3& to_sun, std::span<const Painting> clouds)
    : dome_(sky_dome(sky, to_sun)), stars_(star_field(sky, to_sun)) {
    for (const Painting& cloud : clouds) clouds_.emplace_back(cloud, Filter::linear);
}

void Heavens::draw_sky(const Brushes& brushes, const glm::mat4& to_clip, float lowest_elevation) const {
    constexpr std::size_t indices_a_band = 6 * dome_sides;
    const auto bands = std::ranges::count_if(
        dome_elevations, [&](float top) { return radians(top) > lowest_elevation + 1e-3F; });
    set_pass(Pass::backdrop);
    brushes.use_colored(to_clip);
    dome_.draw({0, bands * indices_a_band});
    stars_.draw();
}

void Heavens::draw_clouds(const Brushes& brushes, const glm::mat4& to_clip) const {
    set_pass(Pass::blended);
    brushes.use_textured(to_clip);
    for (const HungPainting& cloud : clouds_) cloud.draw();
}

}  // namespace recess::gfx
