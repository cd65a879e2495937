#include "games/hoops/view/arena/machines/machine_models.hpp"

#include "games/hoops/rules/hazards.hpp"

namespace recess::hoops {
namespace {

constexpr gfx::Paint hazard_yellow = gfx::paint(0xFFC933, 0.6F);
constexpr gfx::Paint hazard_ink = gfx::paint(0x232848, 0.4F);
constexpr gfx::Paint hazard_red = gfx::paint(0xE5484D, 0.45F);
constexpr gfx::Paint hazard_white = gfx::paint(0xFFF8EC, 0.5F);
constexpr gfx::Paint bright_steel = gfx::paint(0x8C98BC, 0.4F);

/// A level band of slanted stripes along x.
void add_stripes(const gfx::Modeller& middle, float half_length, float half_width) {
    const int stripes = 2 * static_cast<int>(half_length / 0.22F) + 1;
    const float half_step = half_length / static_cast<float>(stripes);
    middle.panel({}, gfx::x_axis * half_length, gfx::z_axis * -half_width, hazard_yellow);
    for (int i = 1; i < stripes; i += 2) {
        middle.panel({static_cast<float>(2 * i + 1) * half_step - half_length, 0.004F, 0},
                     gfx::x_axis * half_step, {half_step * 0.7F, 0, -half_width}, hazard_ink);
    }
}

}  // namespace

void add_trampoline_frame(const gfx::Modeller& floor, float radius) {
    constexpr int pads = 12;
    constexpr float pad_radius = 0.11F;
    for (int pad = 0; pad < pads; ++pad) {
        const auto at = [&](int step) {
            return heading(2 * pi * gfx::fraction(2 * pad + step, 2 * pads)) * (radius + pad_radius / 2) +
                   up * 0.06F;
        };
        floor.solid_tube({mix(at(0), at(-1), 0.1F), at(1), mix(at(2), at(3), 0.1F)}, pad_radius,
                         pad % 2 == 0 ? gfx::paint(0x2ECC71, 0.5F) : hazard_white);
    }
}

void add_trampoline_mat(const gfx::Modeller& middle) {
    constexpr std::array<float, 6> radii{1, 0.72F, 0.6F, 0.4F, 0.26F, 0};
    for (std::size_t band = 0; band + 1 < radii.size(); ++band) {
        const auto at = [&](std::size_t edge) { return Vec2(radii[edge], 1 - square(radii[edge])); };
        const gfx::Paint paint =
            band == 4 ? gfx::paint(0xFFC933, 1) : gfx::paint(band % 2 == 0 ? 0x232848 : 0x4CE890, 1);
        middle.lathe({}, {at(band), at(band + 1)}, paint, 24);
    }
}

void add_pit(const gfx::Modeller& floor, float size, float depth) {
    constexpr float half_frame = 0.09F;
    const float half = size / 2;
    for (const float yaw : {0.0F, pi / 2, pi, -pi / 2}) {
        const gfx::Modeller side = floor.at(heading(yaw) * -half, yaw);
        side.panel(up * (hatch_level - depth / 2), gfx::x_axis * half, up * (depth / 2),
                   gfx::paint(0x0C0A20, 1), gfx::paint(0x4A4478, 0.8F));
        side.panel({0, -0.2F, 0.01F}, gfx::x_axis * half, up * 0.025F, gfx::neon_paint(0xE5484D));
        add_stripes(side.at({half_frame, 2 * hatch_level, -half_frame}), half + half_frame, half_frame);
    }
    floor.panel(up * (hatch_level - depth), gfx::x_axis * half, gfx::z_axis * -half, gfx::paint(0x0C0A20, 1));
}

void add_hatch_leaf(const gfx::Modeller& edge) {
    edge.panel({0.5F, 0, 0}, gfx::x_axis * 0.5F, -gfx::z_axis, bright_steel);
    for (const float z : {-0.66F, -0.22F, 0.22F, 0.66F})
        edge.panel({0.45F, 0.003F, z}, gfx::x_axis * 0.33F, gfx::z_axis * -0.13F, bright_steel * 0.72F);
    edge.panel({0.94F, 0.003F, 0}, gfx::x_axis * 0.05F, -gfx::z_axis, hazard_red);
}

void add_cannon_mount(const gfx::Modeller& floor) {
    constexpr float r = cannon_radius;
    floor.lathe({}, {{r + 0.05F, 0}, {r + 0.05F, 0.12F}, {r, 0.16F}}, hazard_ink, 16);
    floor.lathe({}, {{r, 0.16F}, {r - 0.05F, 0.42F}}, hazard_yellow, 16);
    floor.lathe({}, {{r - 0.05F, 0.42F}, {r - 0.04F, 0.5F}, {r - 0.15F, 0.56F}, {0, 0.56F}}, hazard_ink, 16);
    for (const float side : {-1.0F, 1.0F}) {
        floor.box({side * 0.45F, 0.88F, 0}, {0.06F, 0.4F, 0.2F}, hazard_ink, 0.05F);
        floor.orb({side * 0.51F, cannon_height, 0}, {0.06F, 0.13F, 0.13F}, hazard_yellow);
    }
}

void add_cannon_barrel(const gfx::Modeller& pivot) {
    pivot.lathe({}, {{0, -0.46F}, {0.22F, -0.4F}, {0.36F, -0.24F}, {0.4F, 0}, {0.38F, 0.3F}}, hazard_red, 14);
    pivot.lathe({}, {{0.38F, 0.3F}, {0.36F, 0.52F}}, hazard_white, 14);
    pivot.lathe({}, {{0.36F, 0.52F}, {0.33F, 0.95F}}, hazard_red, 14);
    pivot.lathe({}, {{0.33F, 0.95F}, {0.41F, 1}, {0.43F, 1.1F}, {0.39F, 1.19F}, {0.3F, 1.2F}}, hazard_yellow,
                14);
    pivot.lathe({}, {{0.3F, 1.2F}, {0.26F, 1.05F}, {0, 1.05F}}, gfx::paint(0x0C0A20, 1), 14);
}

void add_shell(const gfx::Modeller& centre) {
    centre.orb({}, Vec3(shell_radius), hazard_ink, 6);
    centre.solid_tube(gfx::circle({}, shell_radius, 14), 0.045F, gfx::neon_paint(0xE5484D));
    centre.lathe({},
                 {{0.08F, shell_radius - 0.03F}, {0.08F, shell_radius + 0.07F}, {0, shell_radius + 0.07F}},
                 hazard_yellow, 8);
}

void add_trolley(const gfx::Modeller& floor) {
    floor.box(up * 0.2F, {0.55F, 0.09F, 0.3F}, hazard_yellow, 0.05F);
    for (const float x : {-0.36F, 0.36F}) {
        for (const float z : {-0.32F, 0.32F}) floor.orb({x, 0.16F, z}, {0.14F, 0.14F, 0.06F}, hazard_ink);
    }
}

void add_rails(const gfx::Modeller& floor, float travel) {
    const float half = travel + 0.7F;
    add_stripes(floor.at(up * hatch_level), half, 0.24F);
    for (const float side : {-1.0F, 1.0F}) {
        floor.box({0, 0.02F, side * 0.32F}, {half, 0.025F, 0.045F}, bright_steel, 0.015F);
        floor.box({side * half, 0.1F, 0}, {0.08F, 0.1F, 0.42F}, hazard_red, 0.04F);
    }
}

}  // namespace recess::hoops
