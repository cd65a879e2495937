#include "gfx/draw/heavens.hpp"

#include <array>

#include "gfx/gl/state.hpp"
#include "gfx/model/paths.hpp"

namespace recess::gfx {
namespace {

Mesh sky_dome(const Sky& sky, const Vec3& to_sun) {
    constexpr float radius_m = 860;
    constexpr int sides = 16;
    // Closest where the colour changes fastest.
    constexpr std::array<float, 18> elevations{-90, 0,  5,  9,  12, 14.5F, 17, 19.5F, 22,
                                               25,  28, 32, 36, 41, 47,    55, 68,    90};
    const auto corner = [&](int side, float elevation) {
        const Vec3 direction = look_direction(2 * pi * fraction(side % sides, sides), radians(elevation));
        const Vec3 spot = std::abs(elevation) == 90 ? up * (elevation / 90) : direction;
        return ColorVertex{spot * radius_m, to_pixel({sky.color(spot, to_sun), 0})};
    };
    Batch<ColorVertex> batch;
    for (int side = 0; side < sides; ++side) {
        for (const float elevation : elevations) {
            batch.strip(corner(side + 1, elevation), corner(side, elevation),
                        elevation != elevations.front());
        }
    }
    return batch.to_mesh();
}

}  // namespace

Heavens::Heavens(const Sky& sky, const Vec3& to_sun, std::span<const Painting> clouds)
    : dome_(sky_dome(sky, to_sun)) {
    for (const Painting& cloud : clouds) clouds_.emplace_back(cloud, Filter::linear);
}

void Heavens::draw_sky(const Brushes& brushes, const glm::mat4& to_clip) const {
    set_pass(Pass::backdrop);
    brushes.use_colored(to_clip);
    dome_.draw();
}

void Heavens::draw_clouds(const Brushes& brushes, const glm::mat4& to_clip) const {
    set_pass(Pass::blended);
    brushes.use_textured(to_clip);
    for (const HungPainting& cloud : clouds_) cloud.draw();
}

}  // namespace recess::gfx
