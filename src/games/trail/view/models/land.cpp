#include "core/random.hpp"
#include "games/trail/view/models/models.hpp"
#include "gfx/image/noise.hpp"

namespace recess::trail {
namespace {

constexpr gfx::Paint lawn_paint = gfx::paint(0x8AD05C);
constexpr gfx::Paint lawn_edge = gfx::paint(0x4FA85E);

/// Turf of radius 1, whose edge hangs over in scallops. `wobble` is how far it strays inside a circle.
void add_turf(const gfx::Modeller& at, int sides, float wobble, float thickness) {
    const auto corner = [&](int ring, int side) {
        const float angle = 2 * pi * gfx::fraction(side % sides, sides);
        const Vec3 outward = heading(angle);
        const float reach = 1 - wobble * (0.5F + 0.3F * sine(3 * angle) + 0.2F * sine(5 * angle + 1));
        const float hang = side % 2 == 0 ? 1 : 0.62F;
        const gfx::Paint patch = lawn_paint * mix(0.82F, 1.15F, gfx::speckle({ring, side % sides / 2}));
        if (ring == 0) at.vertex({}, up, lawn_paint * 0.8F);
        if (ring == 1) at.vertex(outward * (0.9F * reach), up, patch);
        if (ring == 2) at.vertex(outward * reach - up * (0.3F * thickness), outward + up * 0.9F, patch);
        if (ring == 3) at.vertex(outward * (0.97F * reach) - up * (hang * thickness), outward, lawn_edge);
        if (ring == 4) at.vertex(outward * (0.6F * reach) - up * (0.5F * thickness), -up, lawn_edge * 0.5F);
    };
    for (int ring = 0; ring < 4; ++ring) {
        for (int side = 0; side < sides; ++side) {
            corner(ring, side);
            corner(ring, side + 1);
            corner(ring + 1, side + 1);
            corner(ring + 1, side);
            at.close_face(4);
        }
    }
}

/// Faceted strata that taper to a point, from warm earth down to violet stone.
void add_strata(const gfx::Modeller& at, int sides, float radius, float depth, int first_stratum) {
    constexpr std::array<Vec2, 5> profile{
        {{1, 0.03F}, {0.95F, 0.22F}, {0.7F, 0.42F}, {0.42F, 0.68F}, {0, 1}}};
    constexpr std::array<std::uint32_t, 4> strata{0xC98A62, 0xE2AE84, 0xB88A92, 0x9482BC};
    const auto corner = [&](int ring, int side) {
        const glm::ivec2 cell{ring + sides, side % sides};
        const float rough = ring % 4 == 0 ? 0 : gfx::speckle(cell) - 0.5F;
        const float angle =
            2 * pi * (static_cast<float>(side) + 0.5F * static_cast<float>(ring)) / static_cast<float>(sides);
        const Vec2 point = profile[ring];
        return heading(angle) * (radius * point.x * (1 + 0.2F * rough)) -
               up * (depth * (point.y + 0.09F * rough * gfx::speckle(cell + 9)));
    };
    for (int ring = 0; ring < 4; ++ring) {
        const Vec3 inside = -up * (depth * profile[ring].y);
        const gfx::Paint stone = gfx::paint(strata[std::max(ring, first_stratum)], 0.12F);
        for (int side = 0; side < sides; ++side) {
            const gfx::Paint face = stone * mix(0.85F, 1.1F, gfx::speckle({ring, side}));
            add_facet(at, {corner(ring, side), corner(ring, side + 1), corner(ring + 1, side)}, inside, face);
            if (ring == 3) continue;
            add_facet(at, {corner(ring, side + 1), corner(ring + 1, side + 1), corner(ring + 1, side)},
                      inside, face * 0.9F);
        }
    }
}

/// One ring of flagstones.
void add_flagstones(const gfx::Modeller& at, float inner, float outer, int stones, std::uint32_t even,
                    std::uint32_t odd) {
    constexpr float joint = 0.022F;
    for (int stone = 0; stone < stones; ++stone) {
        const auto corner = [&](float radius, float share) {
            const float angle = 2 * pi * (static_cast<float>(stone) + share) / static_cast<float>(stones);
            return heading(angle + (1 - 2 * share) * joint / radius) * radius - up * 0.012F;
        };
        add_facet(at,
                  {corner(inner + joint, 0), corner(outer - joint, 0), corner(outer - joint, 0.5F),
                   corner(outer - joint, 1), corner(inner + joint, 1)},
                  -up,
                  gfx::paint(stone % 2 == 0 ? even : odd) * mix(0.93F, 1.0F, gfx::speckle({stones, stone})));
    }
}

}  // namespace

void model_plaza(const gfx::Modeller& at) {
    for (int point = 0; point < 8; ++point) {
        const gfx::Modeller ray = at.at({}, 2 * pi * gfx::fraction(point, 8));
        const float reach = point % 2 == 0 ? 1.0F : 0.68F;
        for (const float side : {-1.0F, 1.0F}) {
            add_facet(ray, {{}, {0.15F * side, 0, 0.362F}, {0, 0, reach}}, -up,
                      gfx::paint(side < 0 ? 0xFFD45C : 0xF2A83C));
        }
    }
    at.lathe(-up * 0.012F, {{1.08F, 0}, {0, 0}}, gfx::paint(0x3FB0B0), 20);
    add_flagstones(at, 1.08F, 1.75F, 12, 0xF6F1E4, 0xE8DFC8);
    add_flagstones(at, 1.75F, 2.4F, 18, 0xD9D0BA, 0xF6F1E4);
    add_flagstones(at, 2.4F, 2.66F, 28, 0xE8A57C, 0xD98C68);
    at.lathe(-up * 0.03F, {{2.7F, -0.04F}, {2.68F, 0}, {1, 0}}, gfx::paint(0xB8A898), 28);
    add_turf(at.at(-up * 0.07F).scaled(platform_radius), 32, 0, 0.17F);
    at.lathe(-up * 0.45F, {{0, 0}, {2.4F, 0}}, gfx::paint(0xC98A62, 0.2F), 16);
}

void model_root(const gfx::Modeller& at) {
    add_strata(at.at(-up * 0.03F), 10, 0.9F, island_depth - 0.03F, 0);
    add_strata(at.at({0.42F, -0.42F, 0.2F}), 4, 0.26F, 0.8F, 2);
    add_strata(at.at({-0.36F, -0.42F, -0.3F}), 4, 0.24F, 0.66F, 2);
}

void model_island(const gfx::Modeller& at) {
    add_turf(at, 22, 0.09F, 0.22F);
    model_root(at.scaled(0.96F));
}

/// The same from afar, or small.
void model_crag(const gfx::Modeller& at) {
    add_turf(at, 10, 0.09F, 0.24F);
    add_strata(at, 6, 0.88F, island_depth, 0);
}

/// A pond on an island of radius 1, which spills over its +z edge.
void model_waterfall(const gfx::Modeller& at) {
    constexpr int strands = 5;
    constexpr std::array<Vec2, 6> course{
        {{0.4F, 0.012F}, {0.92F, 0.012F}, {1.02F, -0.07F}, {1.08F, -0.4F}, {1.1F, -1.2F}, {1.1F, -2.3F}}};
    at.lathe({0, 0.006F, 0.35F}, {{0.32F, 0}, {0, 0}}, gfx::paint(0xF4E4B4), 12);
    at.lathe({0, 0.011F, 0.35F}, {{0.27F, 0}, {0, 0}}, gfx::paint(0x52C8F0, 0.7F), 12);
    for (int strand = 0; strand < strands; ++strand) {
        const auto corner = [&](std::size_t point, int edge, float side) {
            const float fallen = gfx::fraction(static_cast<int>(point), course.size() - 1);
            const gfx::Paint water{
                .color = mix(gfx::linear(0x52C8F0), Vec3(1), fallen * (strand % 2 == 0 ? 1 : 0.55F)),
                .glow = 0.85F,
                .sway = 0.2F * square(fallen)};
            const float x = (gfx::fraction(strand + edge, strands) - 0.5F) * mix(0.2F, 0.32F, fallen);
            at.vertex({x, course[point].y, course[point].x}, Vec3(0, 1, 1) * side, water);
        };
        for (std::size_t point = 1; point < course.size(); ++point) {
            for (const float side : {-1.0F, 1.0F}) {
                corner(point - 1, 0, side);
                corner(point - 1, 1, side);
                corner(point, 1, side);
                corner(point, 0, side);
                at.close_face(4);
            }
        }
    }
}

void model_flowers(const gfx::Modeller& at) {
    constexpr std::array<std::uint32_t, 4> petals{0xFFFFFF, 0xFFD84A, 0xFF9CC4, 0xFFFFFF};
    Random random;
    for (int plant = 0; plant < 4; ++plant) {
        const auto index = static_cast<float>(plant);
        const gfx::Modeller foot = at.at(heading(index * gfx::golden_angle) * (0.1F + 0.09F * index), index);
        const float height = random.between(0.14F, 0.28F);
        gfx::Paint bloom = gfx::paint(petals[plant], 0.35F);
        gfx::Paint heart = gfx::paint(0xFFA826, 0.4F);
        bloom.sway = heart.sway = 0.3F;
        foot.lathe({}, {{0.06F, 0}, {0, height}}, lawn_edge, 3);
        foot.lathe(up * height, {{0, -0.03F}, {0.1F, 0}, {0, 0.01F}}, bloom, 5);
        foot.lathe(up * height, {{0.04F, 0.005F}, {0, 0.04F}}, heart, 4);
    }
}

void model_toadstools(const gfx::Modeller& at) {
    for (const gfx::Modeller& one : {at, at.at({0.26F, 0, 0.14F}).scaled(0.6F)}) {
        one.lathe({}, {{0.08F, 0}, {0.055F, 0.24F}}, gfx::paint(0xFFF4DC), 5);
        one.lathe(up * 0.22F, {{0, 0}, {0.23F, 0}, {0.17F, 0.12F}, {0, 0.18F}}, gfx::paint(0xF5A04A, 0.15F),
                  8);
    }
}

void model_boulder(const gfx::Modeller& at) {
    for (const gfx::Modeller& one : {at, at.at({0.5F, 0, 0.25F}, 1).scaled(0.5F)}) {
        add_strata(one.at(-up * 0.05F).turned(gfx::x_axis, pi), 5, 0.48F, 0.5F, 3);
    }
}

}  // namespace recess::trail
