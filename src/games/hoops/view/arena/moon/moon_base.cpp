#include "games/hoops/view/arena/moon/moon_base.hpp"

namespace recess::hoops {
namespace {

constexpr gfx::Paint hull_white = gfx::paint(0xF4F0F0, 0.1F);
constexpr gfx::Paint hull_orange = gfx::paint(0xF0643C, 0.15F);
constexpr gfx::Paint hull_dark = gfx::paint(0x3C4070, 0.1F);
constexpr gfx::Paint gold_foil = gfx::paint(0xF0B848, 0.2F);
constexpr gfx::Paint lit_glass = gfx::paint(0xFFD888, 1);
constexpr gfx::Paint blue_glass = gfx::paint(0x58C8F0, 0.8F);

/// On a hull that faces +z there.
void add_porthole(const gfx::Modeller& hull, float radius, const gfx::Paint& glass) {
    const gfx::Modeller flat_on = hull.turned(gfx::x_axis, pi / 2);
    flat_on.lathe({}, {{1.3F * radius, -0.3F}, {1.3F * radius, 0.1F}, {radius, 0.12F}}, hull_dark, 12);
    flat_on.lathe({}, {{radius, 0.12F}, {0, 0.16F}}, glass, 12);
}

}  // namespace

void add_rocket(const gfx::Modeller& ground) {
    ground.lathe({}, {{4, 0}, {3.7F, 0.4F}, {0, 0.4F}}, hull_dark, 12);
    ground.lathe({}, {{1.1F, 0.9F}, {0.7F, 2}}, hull_dark, 12);
    ground.lathe({}, {{0.7F, 2}, {1.2F, 2}, {1.6F, 3.6F}}, hull_orange, 16);
    ground.lathe({}, {{1.6F, 3.6F}, {1.9F, 5.6F}, {1.95F, 7.6F}, {1.75F, 9.6F}, {1.4F, 11.2F}}, hull_white,
                 16);
    ground.lathe({}, {{1.4F, 11.2F}, {0.95F, 12.5F}, {0.45F, 13.5F}, {0, 14.1F}}, hull_orange, 16);
    ground.tube({up * 14.0F, up * 15.2F}, 0.05F, hull_white);
    for (const float height : {6.9F, 9.0F})
        add_porthole(ground.at({0, height, height > 8 ? 1.8F : 1.92F}), 0.5F, blue_glass);
    for (int fin = 0; fin < 4; ++fin) {
        const gfx::Modeller side = ground.at({}, pi / 4 + pi / 2 * static_cast<float>(fin));
        side.tube(gfx::curve({0, 4.8F, 1.3F}, {0, 4, 3.3F}, {0, 0.4F, 3.1F}, 5), 0.7F, 0.16F, hull_orange);
    }
}

void add_habitat(const gfx::Modeller& ground) {
    ground.lathe({}, {{3.7F, 0}, {3.7F, 0.5F}, {3.5F, 0.6F}}, hull_dark, 18);
    ground.lathe({}, {{3.5F, 0.6F}, {3.5F, 1.5F}, {3.3F, 2.4F}, {2.9F, 3.2F}}, hull_white, 18);
    ground.lathe({}, {{2.9F, 3.2F}, {2.62F, 3.6F}}, hull_orange, 18);
    ground.lathe({}, {{2.62F, 3.6F}, {1.9F, 4.25F}, {1.1F, 4.6F}}, hull_white, 18);
    ground.lathe({}, {{1.1F, 4.6F}, {0.9F, 5.1F}, {0.5F, 5.4F}, {0, 5.5F}}, blue_glass, 12);
    for (const float yaw : {-1.3F, -0.65F, 0.65F, 1.3F})
        add_porthole(ground.at(heading(yaw) * 3.4F + up * 2.0F, yaw), 0.38F, lit_glass);
    ground.box({0, 1.15F, 3.6F}, {0.95F, 1.15F, 0.8F}, hull_white, 0.3F);
    ground.box({0, 1.05F, 4.38F}, {0.55F, 0.85F, 0.06F}, hull_orange, 0.05F);
    ground.tube({{1.7F, 4.2F, 0}, {1.7F, 6.8F, 0}}, 0.04F, hull_white);
    ground.orb({1.7F, 6.8F, 0}, Vec3(0.14F), gfx::neon_paint(0xFF4F6A), 3);
}

void add_lander(const gfx::Modeller& ground) {
    ground.lathe({}, {{0.7F, 0.6F}, {0.3F, 1.5F}}, hull_dark, 10);
    ground.lathe({}, {{0, 1.5F}, {1.9F, 1.5F}, {1.9F, 2.9F}, {0, 2.9F}}, gold_foil, 8);
    ground.box(up * 3.9F, {1.35F, 1.05F, 1.2F}, hull_white, 0.5F);
    ground.lathe({}, {{0.55F, 4.9F}, {0.5F, 5.3F}, {0, 5.3F}}, hull_orange, 10);
    for (const float side : {-0.5F, 0.5F}) add_porthole(ground.at({side, 4.05F, 1.15F}), 0.27F, blue_glass);
    for (int leg = 0; leg < 4; ++leg) {
        const gfx::Modeller side = ground.at({}, pi / 4 + pi / 2 * static_cast<float>(leg));
        side.tube({{0, 2.7F, 1.7F}, {0, 2.1F, 2.6F}, {0, 0.1F, 3.3F}}, 0.1F, gold_foil);
        side.tube({{0, 1.6F, 1.7F}, {0, 1.1F, 2.95F}}, 0.05F, hull_white);
        side.lathe({0, 0, 3.3F}, {{0.5F, 0}, {0.4F, 0.12F}, {0, 0.18F}}, hull_white, 8);
    }
}

void add_rover(const gfx::Modeller& ground) {
    ground.box(up * 0.8F, {0.85F, 0.2F, 1.7F}, hull_orange, 0.12F);
    ground.box({0, 1.5F, 0.35F}, {0.8F, 0.55F, 1.1F}, hull_white, 0.3F);
    ground.box({0, 1.62F, 0.8F}, {0.82F, 0.2F, 0.68F}, blue_glass, 0.16F);
    ground.box({0, 1.25F, -1.2F}, {0.6F, 0.28F, 0.35F}, gold_foil, 0.08F);
    for (const float x : {-1.0F, 1.0F}) {
        for (const float z : {-1.2F, 0.0F, 1.2F}) ground.orb({x, 0.48F, z}, {0.24F, 0.48F, 0.48F}, hull_dark);
    }
    add_radio_dish(ground.at({0.3F, 2, -0.3F}).scaled(0.16F));
}

void add_radio_dish(const gfx::Modeller& ground) {
    ground.lathe({}, {{1.2F, 0}, {1, 0.6F}, {0.45F, 1}, {0.3F, 3.8F}}, hull_white, 10);
    const gfx::Modeller dish = ground.at(up * 3.9F, 0.4F).turned(gfx::x_axis, radians(48));
    dish.lathe({}, {{0, -0.2F}, {1, 0}, {1.9F, 0.4F}, {2.6F, 1}}, hull_white, 18);
    dish.lathe({}, {{2.6F, 1}, {2.6F, 1.08F}, {2.35F, 0.9F}}, hull_orange, 18);
    dish.lathe({}, {{2.35F, 0.9F}, {1.8F, 0.5F}, {1, 0.15F}, {0, 0}}, hull_white, 18);
    for (const float yaw : {0.0F, 2.1F, -2.1F})
        dish.tube({heading(yaw) * 2.3F + up * 0.9F, up * 2.5F}, 0.035F, hull_dark);
    dish.orb(up * 2.5F, Vec3(0.2F), hull_orange, 3);
}

void add_solar_panel(const gfx::Modeller& ground) {
    ground.lathe({}, {{0.5F, 0}, {0.14F, 0.4F}, {0.12F, 2.4F}}, hull_white, 8);
    const gfx::Modeller sheet = ground.at({0, 2.5F, 0.15F}).turned(gfx::x_axis, radians(-35));
    sheet.box({}, {2.1F, 1.35F, 0.05F}, hull_white, 0.03F);
    for (const float x : {-1.53F, -0.51F, 0.51F, 1.53F}) {
        for (const float y : {-0.65F, 0.65F})
            sheet.panel({x, y, 0.07F}, gfx::x_axis * 0.47F, up * 0.6F, gfx::paint(0x243C9C, 0.7F),
                        gfx::paint(0x4C88E0, 0.7F));
    }
}

}  // namespace recess::hoops
