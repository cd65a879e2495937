#include "games/duel/view/courtyard/paving.hpp"

#include <cmath>

#include "gfx/color.hpp"
#include "gfx/image/noise.hpp"
#include "gfx/image/painter.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::duel {
namespace {

constexpr float ring_m = 4.5F;

/// Which stone a spot is on, and how far inside its edge.
struct Flagstone {
    glm::ivec2 id{};
    float inset = 0;
};

/// `cell` counts stones along a course, and courses; `size` is that of one, in metres.
Flagstone flagstone_at(Vec2 cell, Vec2 size) {
    const Vec2 corner = glm::floor(cell);
    const Vec2 inset = (0.5F - glm::abs(cell - corner - 0.5F)) * size;
    constexpr float rounding = 0.06F;
    return {glm::ivec2(corner), rounding - length(glm::max(rounding - inset, 0.0F))};
}

Flagstone in_courses(Vec2 spot) {
    constexpr Vec2 size{1.15F, 0.75F};
    const Vec2 cell = spot / size;
    return flagstone_at(cell + Vec2(0.37F * std::floor(cell.y), 0), size);
}

Flagstone in_rings(Vec2 spot) {
    constexpr float course_m = ring_m / 8;
    const float course = length(spot) / course_m;
    const float stones = 5 * std::floor(course) + 1;
    return flagstone_at({(std::atan2(spot.x, spot.y) / (2 * pi) + 0.5F) * stones, course},
                        {2 * pi * length(spot) / stones, course_m});
}

/// From the edge of a cherry blossom: five petals, each notched at its tip.
float blossom_distance(Vec2 spot) {
    const float petal = std::abs(wrap_angle(5 * std::atan2(spot.x, spot.y))) / pi;
    return length(spot) - (1.5F - 0.75F * square(petal) * petal - 0.2F * ramp(0.2F, 0, petal));
}

Vec3 stone_color(Vec2 spot) {
    constexpr Vec3 sandstone = gfx::rgb(0xC4AA92);
    constexpr Vec3 slate = gfx::rgb(0x8C84A0);
    const float out = length(spot);
    const Flagstone stone = out < ring_m ? in_rings(spot) : in_courses(spot);
    const bool border = out < ring_m && (stone.id.y == 7 || stone.id.y == 3);
    Vec3 color = out >= ring_m ? mix(gfx::rgb(0xB59B84), slate, 0.25F + 0.4F * gfx::speckle(stone.id + 9))
                 : border      ? slate
                               : sandstone;
    float inset = std::min(stone.inset, std::abs(out - ring_m));
    if (out < 3 * ring_m / 8) {
        const float edge = blossom_distance(spot);
        color = out < 0.3F ? gfx::rgb(0xE4C084)
                : edge < 0 ? mix(gfx::rgb(0xC88890), gfx::rgb(0xE4C4B8), ramp(0.3F, 1.4F, out))
                           : sandstone;
        inset = std::min({std::abs(edge), std::abs(out - 0.3F), 3 * ring_m / 8 - out});
    } else {
        color *= mix(0.92F, 1.06F, gfx::speckle(stone.id));
    }
    color *= 0.92F + 0.08F * gfx::mottle(spot * 2.3F) + 0.05F * gfx::mottle(spot * 17.0F);
    color *= mix(0.94F, 1.0F, ramp(0.01F, 0.06F, inset));
    const Vec3 joint =
        mix(gfx::rgb(0x7C6874), gfx::rgb(0x5C8060), smooth_ramp(0.5F, 0.8F, gfx::mottle(spot * 0.9F)));
    return mix(joint, color, ramp(0.004F, 0.02F, inset));
}

gfx::Painting paved(Vec2 half_extent, float pixels_per_m) {
    gfx::Painting floor = gfx::Painting::on_ground(half_extent, pixels_per_m);
    gfx::for_each_cell(floor.image.size, [&](int x, int y, Vec2 uv) {
        floor.image.at(x, y) = gfx::to_pixel({stone_color((2.0F * uv - 1.0F) * half_extent), 1});
    });
    return floor;
}

}  // namespace

gfx::Painting paint_paving(gfx::Quality quality) {
    constexpr Vec2 half_extent{7, 5};
    const float pixels_per_m = 80 * gfx::preset_of(quality).sharpness;
    gfx::Painting floor = paved(half_extent, pixels_per_m);
    gfx::Painter painter(floor.image, pixels_per_m);
    Random random;
    for (int tries = 0; tries < 5000; ++tries) {
        const Vec2 spot{random.spread(half_extent.x), random.spread(half_extent.y)};
        // They lie in drifts, and feet have swept the middle.
        const float drift = smooth_ramp(0.35F, 0.8F, gfx::mottle(spot * 0.6F)) * ramp(1.5F, 4, length(spot));
        if (!random.chance(0.04F + drift)) continue;
        const Vec2 half_length{random.spread(0.018F), random.spread(0.018F)};
        painter.line(spot + half_extent - half_length, spot + half_extent + half_length, 0.019F,
                     gfx::rgba(tries % 3 == 0 ? 0xFFE4EC : 0xFFB0CC));
    }
    return floor;
}

gfx::Painting paint_terrace(gfx::Quality quality) {
    return paved({20, 17}, 22 * gfx::preset_of(quality).sharpness);
}

}  // namespace recess::duel
