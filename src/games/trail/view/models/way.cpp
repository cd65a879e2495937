#include <span>

#include "games/trail/view/models/models.hpp"

namespace recess::trail {
namespace {

constexpr gfx::Paint paving = gfx::paint(0xFFFFFF);
constexpr gfx::Paint worn_paving = gfx::paint(0xD8C8BC);
constexpr gfx::Paint earth = gfx::paint(0xC98A68, 0.15F);
constexpr gfx::Paint deep_earth = gfx::paint(0x9478B8, 0.15F);

/// A square at one height.
struct Collar {
    float half = 0;
    float height = 0;
    float rise = 0;  ///< Of its normal.
    gfx::Paint paint;
    float cut = 0;  ///< The share of `half` that is cut from each corner.
};

/// There are eight, two to a side.
void add_collar_corner(const gfx::Modeller& at, const Collar& collar, int corner) {
    const Vec3 outward = heading(pi / 2 * static_cast<float>(corner >> 1));
    const Vec3 along = right_of(outward) * (corner % 2 == 0 ? 1 - collar.cut : collar.cut - 1);
    at.vertex((outward + along) * collar.half + up * collar.height,
              (outward + along * 0.2F) * (1 - std::abs(collar.rise)) + up * collar.rise, collar.paint);
}

void add_collars(const gfx::Modeller& at, std::initializer_list<Collar> list) {
    const std::span collars(list);
    for (std::size_t lower = 1; lower < collars.size(); ++lower) {
        const Collar& upper = collars[lower - 1];
        for (int corner = 0; corner < 8; corner += upper.cut == 0 ? 2 : 1) {
            const bool side = corner % 2 == 0;
            add_collar_corner(at, upper, corner);
            add_collar_corner(at, upper, corner + 1);
            if (side) add_collar_corner(at, collars[lower], corner + 1);
            add_collar_corner(at, collars[lower], corner);
            at.close_face(side ? 4 : 3);
        }
    }
}

}  // namespace

void model_slab(const gfx::Modeller& at) {
    constexpr Collar top{0.43F, 0, 1, paving, 0.13F};
    for (int corner = 0; corner < 8; ++corner) add_collar_corner(at, top, corner);
    at.close_face(8);
    add_collars(at,
                {top, {0.505F, -0.08F, 0.35F, worn_paving}, {0.505F, -slab_depth, 0, worn_paving * 0.85F}});
}

void model_block(const gfx::Modeller& at) {
    model_slab(at);
    add_collars(at, {{0.47F, -slab_depth + 0.04F, 0, earth * 0.55F},
                     {0.48F, -0.55F, 0, earth},
                     {0, -block_depth, -0.5F, deep_earth}});
}

/// For a road's edge: turf runs along its +x side, and hangs over in scallops.
void model_mossy_block(const gfx::Modeller& at) {
    constexpr std::array<float, 7> hang{0.16F, 0.3F, 0.17F, 0.38F, 0.2F, 0.27F, 0.16F};
    const auto corner = [&](std::size_t step, int band) {
        const float z = gfx::fraction(static_cast<int>(step), hang.size() - 1) - 0.5F;
        const float bulge = 0.25F * hang[step];
        if (band == 0) at.vertex({0.47F - 1.2F * bulge, 0.008F, z}, up, gfx::paint(0x9CDC68));
        if (band == 1) at.vertex({0.55F + bulge, -0.01F, z}, {0.6F, 1, 0}, gfx::paint(0x82CC5C));
        if (band == 2) at.vertex({0.53F, -hang[step] - 0.05F, z}, gfx::x_axis, gfx::paint(0x4FA85E));
    };
    for (std::size_t step = 1; step < hang.size(); ++step) {
        for (const int band : {0, 1}) {
            corner(step - 1, band);
            corner(step, band);
            corner(step, band + 1);
            corner(step - 1, band + 1);
            at.close_face(4);
        }
    }
    model_block(at);
}

/// A few blades, for a joint between blocks.
void model_tuft(const gfx::Modeller& at) {
    for (int blade = 0; blade < 5; ++blade) {
        const auto index = static_cast<float>(blade);
        at.at({}, index * gfx::golden_angle)
            .turned(gfx::x_axis, 0.25F + 0.16F * index)
            .lathe({}, {{0.035F, 0}, {0, 0.25F - 0.012F * index}}, gfx::paint(0x74C858, 0.35F), 3);
    }
}

void model_far_block(const gfx::Modeller& at) {
    at.panel({}, {0.485F, 0, 0}, {0, 0, -0.485F}, paving);
    add_collars(at, {{0.485F, 0, 0.3F, worn_paving}, {0.485F, -0.22F, 0, worn_paving * 0.85F}});
    add_collars(at, {{0.485F, -0.22F, 0, earth}, {0, -block_depth, -0.3F, deep_earth}});
}

/// A lining that goes dark, so that a hole is one at any angle and over any ground.
void model_hole_rim(const gfx::Modeller& at) {
    constexpr gfx::Paint lip = gfx::paint(0xA98BFF, 0.85F);
    constexpr gfx::Paint depths = gfx::paint(0x1C1650, 0.95F);
    at.panel(-up * 0.8F, {0.44F, 0, 0}, {0, 0, -0.44F}, depths);
    for (int side = 0; side < 4; ++side) {
        const gfx::Modeller wall = at.at({}, pi / 2 * static_cast<float>(side));
        add_facet(
            wall,
            {{-0.5F, 0.01F, -0.5F}, {0.5F, 0.01F, -0.5F}, {0.44F, 0.01F, -0.44F}, {-0.44F, 0.01F, -0.44F}},
            -up, lip);
        wall.panel({0, -0.395F, -0.44F}, {0.44F, 0, 0}, up * 0.405F, depths, gfx::paint(0x5238B8, 0.9F));
        wall.panel({0, -0.1F, -0.5F}, {-0.5F, 0, 0}, up * 0.11F, lip * 0.4F, lip * 0.7F);
    }
}

/// It lies flat and points along +z, in a frame that still shows when a cube stands before it.
void model_chevron(const gfx::Modeller& at) {
    for (const float side : {-1.0F, 1.0F}) {
        add_facet(at, {{0, 0, 0.28F}, {0.28F * side, 0, 0}, {0.28F * side, 0, -0.25F}, {0, 0, 0.02F}}, -up,
                  gfx::paint(0xFFFFFF, 0.9F));
    }
    for (int side = 0; side < 4; ++side) {
        const gfx::Modeller edge = at.at({}, pi / 2 * static_cast<float>(side));
        add_facet(edge, {{-0.38F, 0, 0.46F}, {0.38F, 0, 0.46F}, {0.46F, 0, 0.38F}, {-0.38F, 0, 0.38F}}, -up,
                  gfx::paint(0xFFFFFF, 0.9F));
    }
}

/// Of radius 1, about z.
void model_ring(const gfx::Modeller& at) {
    at.turned(gfx::x_axis, pi / 2)
        .lathe({}, {{0.84F, 0}, {0.92F, -0.08F}, {1, 0}, {0.92F, 0.08F}, {0.84F, 0}},
               gfx::paint(0xFFFFFF, 0.9F), 20);
}

/// Round the nine cells of a shaft, which runs along z.
void model_hoop(const gfx::Modeller& at) {
    constexpr float half = 1.75F;
    at.sweep(gfx::rounded_rectangle({}, Vec2(half), 0.7F),
             {{0, -0.08F}, {0.08F, 0}, {0, 0.08F}, {-0.08F, 0}, {0, -0.08F}}, gfx::paint(0xFFFFFF, 0.6F));
    for (int side = 0; side < 4; ++side) {
        const gfx::Modeller edge = at.turned(gfx::z_axis, pi / 2 * static_cast<float>(side));
        for (const float x : {-0.5F, 0.5F})
            edge.orb({x, half, 0}, Vec3(0.13F), gfx::paint(0xFFFFFF, 0.9F), 3);
    }
}

/// What a hole is in a shaft: a whirl about z, in a hole's colours.
void model_storm(const gfx::Modeller& at) {
    constexpr int arms = 6;
    at.orb({}, {0.33F, 0.33F, 0.22F}, gfx::paint(0x241A68, 0.6F), 5);
    for (int arm = 0; arm < arms; ++arm) {
        at.turned(gfx::z_axis, 2 * pi * gfx::fraction(arm, arms))
            .at(up * 0.33F)
            .turned(gfx::z_axis, 0.45F)
            .orb({}, {0.26F, 0.11F, 0.16F}, gfx::paint(arm % 2 == 0 ? 0x6A4CD8 : 0xA98BFF, 0.6F), 4);
    }
}

}  // namespace recess::trail
