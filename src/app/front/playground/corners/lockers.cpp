#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"
#include "gfx/scenery/furniture.hpp"

namespace recess::app::playground {
namespace {

constexpr int locker_count = 8;
constexpr float locker_width = 0.62F;
constexpr float locker_height = 2.1F;
constexpr float half_row_m = locker_count * locker_width / 2;

/// Paler than crayons, since the player's head is seen against them.
constexpr std::array door_paints{gfx::paint(0x78C8C8, 0.3F), gfx::paint(0x90B0E8, 0.3F),
                                 gfx::paint(0xB0A0E0, 0.3F)};

void add_locker_door(const Modeller& sill, const Paint& paint) {
    constexpr Vec2 half{locker_width / 2 - 0.025F, locker_height / 2 - 0.07F};
    sill.box(up * (locker_height / 2), {half, 0.055F}, paint, 0.05F);
    const Modeller face = sill.at(z_axis * 0.06F);
    for (const float y : {0.3F, 0.38F, 0.46F, 1.66F, 1.74F, 1.82F})
        face.tube({{-0.15F, y, 0}, {0.15F, y, 0}}, 0.014F, paint * 0.45F);
    face.tube({{0.19F, 0.96F, 0.02F}, {0.19F, 1.18F, 0.02F}}, 0.022F, cream);
}

void add_awning(const Modeller& wall_top) {
    constexpr int stripes = 2 * locker_count + 1;
    constexpr float half_stripe = (half_row_m + 0.15F) / stripes;
    constexpr Vec3 fall{0, -0.26F, 0.42F};
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Paint cloth = stripe % 2 == 0 ? red : cream;
        const Modeller band =
            wall_top.at(x_axis * (half_stripe * static_cast<float>(2 * stripe + 1 - stripes)));
        band.panel(fall / 2.0F, x_axis * half_stripe, fall / -2.0F, cloth);
        gfx::Path scallop;
        for (int step = 0; step <= 8; ++step) {
            const float angle = pi * fraction(step, 8);
            scallop.push_back(fall + Vec3{cosine(angle), -sine(angle), 0} * half_stripe);
        }
        band.plate(scallop, cloth, cloth);
        band.tube(scallop, 0.008F, cloth);
    }
}

void add_trophy(const Modeller& shelf) {
    add_drum(shelf, {}, 0.13F, 0.09F, navy);
    shelf.lathe(up * 0.09F,
                {{0.09F, 0}, {0.025F, 0.06F}, {0.03F, 0.14F}, {0.12F, 0.22F}, {0.16F, 0.42F}, {0, 0.38F}},
                gold, 14);
    for (const float side : {-1.0F, 1.0F}) {
        shelf.tube(gfx::curve({side * 0.15F, 0.47F, 0}, {side * 0.36F, 0.47F, 0}, {side * 0.1F, 0.3F, 0}, 6),
                   0.016F, gold);
    }
}

void add_podium(const Modeller& ground) {
    constexpr float radius = 0.8F;
    constexpr int bulbs = 18;
    ground.lathe({}, {{radius + 0.06F, 0}, {radius, podium_top.y}}, navy, 32);
    ground.lathe(up * podium_top.y, {{radius, 0}, {0, 0}}, cream, 32);
    ground.tube(gfx::circle(up * podium_top.y, radius, 40), 0.028F, gold);
    for (int bulb = 0; bulb < bulbs; ++bulb) {
        add_ball(ground, heading(2 * pi * fraction(bulb, bulbs)) * (radius + 0.035F) + up * 0.1F, 0.035F,
                 lamplight);
    }
}

}  // namespace

void add_lockers(Yard& yard) {
    const Modeller ground = yard.add_prop(view::Corner::lockers);
    ground.box({0, 1.3F, -0.3F}, {half_row_m + 0.08F, 1.3F, 0.3F}, navy, 0.06F);
    for (int locker = 0; locker < locker_count; ++locker) {
        const Modeller sill =
            ground.at({half_row_m * (fraction(2 * locker + 1, locker_count) - 1), 0.06F, 0});
        add_locker_door(sill, door_paints[locker % door_paints.size()]);
        if (locker % 3 == 2) add_star(sill.at({-0.04F, 1.36F, 0.06F}), 0.11F, gold);
    }
    add_awning(ground.at({0, 2.62F, 0.01F}));
    hang_sign(yard, ground.at({0, 2.98F, -0.1F}), "LOCKERS", {2.3F, 0.56F}, 0x2C3468, gold);
    add_podium(ground.at(flat(podium_top)));

    const Modeller bench = ground.at({1.75F, 0, 0.8F});
    bench.box(up * 0.42F, {0.75F, 0.05F, 0.18F}, timber, 0.05F);
    for (const float x : {-0.6F, 0.6F}) bench.tube({x_axis * x, {x, 0.4F, 0}}, 0.04F, navy);
    add_trophy(bench.at({-0.25F, 0.47F, 0}));
    gfx::add_sports_bag(ground.at({-1.5F, 0, 1}, 0.35F), 0xFF7A5A);
}

}  // namespace recess::app::playground
