#include "games/trail/view/models/models.hpp"

namespace recess::trail {
namespace {

constexpr gfx::Paint timber = gfx::paint(0x9A6B4E, 0.08F);
constexpr gfx::Paint plaster = gfx::paint(0xFFF4E0, 0.12F);
constexpr gfx::Paint roof_tiles = gfx::paint(0xE07F5A, 0.08F);
constexpr gfx::Paint teal_paint = gfx::paint(0x2FA3A8, 0.1F);
constexpr gfx::Paint gilt = gfx::paint(0xFFC933, 0.35F);
constexpr gfx::Paint lamplit = gfx::paint(0xFFE9A0, 1);
constexpr std::array<std::uint32_t, 5> bunting{0xFF7FA8, 0xFFD84A, 0x3DD0E0, 0xFFF8EC, 0xFF9448};

/// Cloth, seen from both sides.
void add_cloth(const gfx::Modeller& at, std::initializer_list<Vec3> corners, gfx::Paint paint,
               float (*sway_at)(const Vec3&)) {
    for (const float side : {-1.0F, 1.0F}) {
        for (const Vec3& corner : corners) {
            paint.sway = sway_at(corner);
            at.vertex(corner, {0, 0.5F, side}, paint);
        }
        at.close_face(static_cast<std::uint32_t>(corners.size()));
    }
}

void add_window(const gfx::Modeller& wall, const Vec3& centre, float half) {
    wall.panel(centre + gfx::z_axis * 0.02F, gfx::x_axis * (half + 0.06F), up * (half + 0.06F), timber);
    for (const Vec2 pane : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)})
        wall.panel(centre + Vec3(pane * half * 0.54F, 0.04F), gfx::x_axis * (0.44F * half),
                   up * (0.44F * half), lamplit);
}

/// Two slopes that meet over z, in overlapping courses.
void add_gable(const gfx::Modeller& ridge, float slope, float half_length, float pitch,
               const gfx::Paint& even, const gfx::Paint& odd) {
    constexpr int courses = 4;
    const float half = slope / (2 * courses);
    for (const float yaw : {0.0F, pi}) {
        for (int course = 0; course < courses; ++course) {
            ridge.at({}, yaw)
                .turned(gfx::z_axis, -pitch)
                .at({half * static_cast<float>(2 * course + 1), 0, 0})
                .turned(gfx::z_axis, 0.1F)
                .box({}, {1.08F * half, 0.045F, half_length}, course % 2 == 0 ? even : odd);
        }
    }
}

}  // namespace

void model_lantern(const gfx::Modeller& at) {
    constexpr gfx::Paint iron = gfx::paint(0x2E5668);
    at.lathe({}, {{0.13F, 0}, {0.05F, 0.2F}, {0.04F, 1.05F}, {0.13F, 1.12F}}, iron, 6);
    at.lathe(up * 1.12F, {{0.11F, 0}, {0.17F, 0.28F}}, lamplit, 6);
    at.lathe(up * 1.4F, {{0, 0}, {0.24F, 0}, {0, 0.2F}}, iron, 6);
}

void model_flagpole(const gfx::Modeller& at) {
    at.lathe({}, {{0.24F, 0}, {0.2F, 0.16F}, {0.055F, 0.2F}, {0.04F, 2.6F}}, plaster, 7);
    at.orb(up * 2.68F, Vec3(0.11F), gilt, 3);
}

/// It flies along +x from its origin.
void model_pennant(const gfx::Modeller& at) {
    constexpr int panels = 4;
    const auto edge = [](int panel, float side) {
        const float out = gfx::fraction(panel, panels);
        return Vec3(1.15F * out, 0.36F * side * (1.02F - out), 0);
    };
    for (int panel = 0; panel < panels; ++panel) {
        add_cloth(at, {edge(panel, -1), edge(panel + 1, -1), edge(panel + 1, 1), edge(panel, 1)},
                  gfx::paint(0xFFFFFF, 0.45F), [](const Vec3& corner) { return 1.8F * corner.x; });
    }
}

/// The finish: two towers, a chequered band between them, and bunting.
void model_arch(const gfx::Modeller& at) {
    constexpr float half_span = 2.6F;
    constexpr int squares = 16;
    for (const float side : {-half_span, half_span}) {
        const Vec3 foot{side, 0, 0};
        at.lathe(foot, {{0.5F, -0.1F}, {0.48F, 0.3F}, {0.34F, 0.4F}, {0.3F, 3.3F}}, plaster, 10);
        for (const float height : {0.4F, 1.7F, 3.2F})
            at.lathe(foot + up * height, {{0.3F, -0.09F}, {0.4F, 0}, {0.3F, 0.09F}}, gilt, 10);
        at.lathe(foot + up * 3.3F, {{0, 0}, {0.56F, 0}, {0.24F, 0.45F}, {0, 1.1F}}, teal_paint, 10);
        at.orb(foot + up * 4.42F, Vec3(0.13F), gilt, 3);
    }
    const auto bow = [&](float share) {
        return Vec3(half_span * (2 * share - 1), 2.65F + 0.75F * sine(pi * share), 0);
    };
    for (int index = 0; index < squares; ++index) {
        const Vec3 left = bow(gfx::fraction(index, squares));
        const Vec3 right = bow(gfx::fraction(index + 1, squares));
        for (const int row : {0, 1}) {
            const Vec3 low = up * (0.32F * static_cast<float>(row));
            const Vec3 high = low + up * 0.32F;
            add_cloth(at, {left + low, right + low, right + high, left + high},
                      gfx::paint((index + row) % 2 == 0 ? 0xFFFFFF : 0x28305C, 0.5F),
                      [](const Vec3&) { return 0.0F; });
        }
        add_cloth(at, {left, (left + right) / 2.0F - up * 0.4F, right},
                  gfx::paint(bunting[index % bunting.size()], 0.5F), [](const Vec3&) { return 0.25F; });
    }
    for (const float height : {0.0F, 0.64F}) {
        gfx::Path rail;
        for (int index = 0; index <= 8; ++index) rail.push_back(bow(gfx::fraction(index, 8)) + up * height);
        at.tube(rail, 0.055F, gilt);
    }
}

void model_fence(const gfx::Modeller& at) {
    for (const float x : {-0.75F, -0.25F, 0.25F, 0.75F})
        at.lathe({x, 0, 0}, {{0.075F, 0}, {0.075F, 0.5F}, {0, 0.62F}}, plaster, 4);
    for (const float y : {0.18F, 0.38F}) at.box(up * y, {0.85F, 0.035F, 0.02F}, plaster * 0.85F);
}

void model_tent(const gfx::Modeller& at) {
    add_gable(at.at(up * 1.45F), 1.8F, 1.05F, radians(52), gfx::paint(0xFF9448, 0.2F), plaster);
    for (const float z : {-0.95F, 0.95F})
        add_facet(at, {{-1.1F, 0, z}, {1.1F, 0, z}, {0, 1.42F, z}}, up * 0.5F, gfx::paint(0xFFC878, 0.2F));
    add_facet(at, {{-0.42F, 0, 0.97F}, {0.42F, 0, 0.97F}, {0, 1.2F, 0.97F}}, up * 0.5F, gfx::paint(0x5C3C58));
    at.box({0, 1.5F, 0}, {0.04F, 0.04F, 1.25F}, timber);
}

void model_cottage(const gfx::Modeller& at) {
    at.box(up * 0.85F, {1.15F, 0.85F, 1.2F}, plaster);
    at.box(up * 0.1F, {1.21F, 0.16F, 1.26F}, gfx::paint(0xB4A8BC));
    add_gable(at.at(up * 2.78F), 2, 1.45F, radians(42), roof_tiles, roof_tiles * 0.84F);
    for (const float yaw : {0.0F, pi}) {
        const gfx::Modeller end = at.at({}, yaw);
        add_facet(end, {{-1.15F, 1.7F, 1.2F}, {1.15F, 1.7F, 1.2F}, {0, 2.72F, 1.2F}}, up, plaster);
        end.box({0, 1.66F, 1.2F}, {1.17F, 0.06F, 0.04F}, timber);
        end.panel({-0.45F, 0.72F, 1.27F}, gfx::x_axis * 0.3F, up * 0.6F, teal_paint);
        add_window(end, {0.52F, 1, 1.2F}, 0.24F);
        add_window(end, {0, 2.1F, 1.2F}, 0.17F);
        for (const float x : {-0.55F, 0.55F}) add_window(end.at({}, pi / 2), {x, 0.95F, 1.15F}, 0.24F);
    }
    at.box({0.62F, 2.6F, -0.5F}, {0.18F, 0.5F, 0.18F}, gfx::paint(0xC9A898));
    at.box({0.62F, 3.1F, -0.5F}, {0.24F, 0.06F, 0.24F}, plaster);
}

void model_windmill(const gfx::Modeller& at) {
    at.lathe({}, {{1.22F, 0}, {1.16F, 0.5F}, {1.08F, 0.5F}}, gfx::paint(0xB4A8BC), 10);
    at.lathe({}, {{1.1F, 0.5F}, {0.72F, 3.2F}}, plaster, 10);
    at.lathe(up * 3.15F, {{0, 0}, {0.98F, 0}, {0.8F, 0.55F}, {0.42F, 0.98F}, {0, 1.3F}}, teal_paint, 10);
    at.box({0, 0.55F, 1.1F}, {0.28F, 0.55F, 0.14F}, timber);
    at.box(windmill_hub - gfx::z_axis * 0.2F, {0.1F, 0.1F, 0.3F}, timber);
    for (const float yaw : {0.0F, 2.1F, 4.2F}) add_window(at.at({}, yaw), {0, 1.95F, 0.92F}, 0.17F);
}

/// They turn about z.
void model_sails(const gfx::Modeller& at) {
    for (int sail = 0; sail < 4; ++sail) {
        const gfx::Modeller arm = at.turned(gfx::z_axis, pi / 2 * static_cast<float>(sail));
        arm.box(up * 1.1F, {0.045F, 1.1F, 0.045F}, timber);
        for (const int band : {0, 1, 2}) {
            arm.box({0.33F, 0.78F + 0.57F * static_cast<float>(band), 0}, {0.29F, 0.265F, 0.015F},
                    gfx::paint(band == 1 ? 0xFFB878 : 0xFFF8EC, 0.35F));
        }
    }
}

void model_lighthouse(const gfx::Modeller& at) {
    constexpr int bands = 5;
    const auto wall = [](int band) {
        return Vec2(mix(0.95F, 0.58F, gfx::fraction(band, bands)), 4 * gfx::fraction(band, bands));
    };
    for (int band = 0; band < bands; ++band)
        at.lathe({}, {wall(band), wall(band + 1)}, band % 2 == 0 ? plaster : roof_tiles, 10);
    at.lathe(up * 4.0F, {{0.58F, -0.15F}, {0.9F, 0.05F}, {0.9F, 0.25F}, {0, 0.2F}}, teal_paint, 10);
    at.lathe(up * 4.2F, {{0.42F, 0}, {0.42F, 0.65F}}, lamplit, 8);
    at.lathe(up * 4.85F, {{0, 0}, {0.66F, 0}, {0.25F, 0.4F}, {0, 0.8F}}, teal_paint, 10);
    at.box({0, 0.45F, 0.86F}, {0.24F, 0.45F, 0.1F}, timber);
}

void model_balloon(const gfx::Modeller& at) {
    constexpr int gores = 12;
    constexpr std::array<Vec2, 8> profile{{{0.36F, 1.1F},
                                           {0.95F, 1.8F},
                                           {1.5F, 2.6F},
                                           {1.68F, 3.3F},
                                           {1.52F, 4},
                                           {1.1F, 4.5F},
                                           {0.55F, 4.78F},
                                           {0, 4.85F}}};
    for (int gore = 0; gore < gores; ++gore) {
        const auto corner = [&](std::size_t point, int seam) {
            const Vec3 position = heading(2 * pi * gfx::fraction(gore + seam, gores)) * profile[point].x +
                                  up * profile[point].y;
            at.vertex(position, position - up * 3.2F, gfx::paint(gore % 2 == 0 ? 0xFFFFFF : 0xFF8C8C, 0.3F));
        };
        for (std::size_t point = 1; point < profile.size(); ++point) {
            corner(point - 1, 0);
            corner(point - 1, 1);
            corner(point, 1);
            corner(point, 0);
            at.close_face(4);
        }
    }
    at.lathe({}, {{0, 0}, {0.3F, 0}, {0.38F, 0.45F}, {0, 0.4F}}, timber, 6);
    for (const float yaw : {0.0F, 2.1F, 4.2F})
        at.box(heading(yaw) * 0.32F + up * 0.8F, {0.02F, 0.36F, 0.02F}, timber);
}

/// Half a ring of radius 1.
void model_rainbow(const gfx::Modeller& at) {
    constexpr std::array<std::uint32_t, 6> hues{0xFF8A94, 0xFFB870, 0xFFEC84, 0x94E6A0, 0x7CC8FF, 0xB8A0F8};
    constexpr int steps = 28;
    const auto corner = [](int hue, int index) {
        const float angle = pi * gfx::fraction(index, steps);
        return Vec3(cosine(angle), sine(angle), 0) * (1 - 0.036F * static_cast<float>(hue));
    };
    for (int hue = 0; hue < std::ssize(hues); ++hue) {
        for (int index = 0; index < steps; ++index) {
            add_cloth(at,
                      {corner(hue, index), corner(hue, index + 1), corner(hue + 1, index + 1),
                       corner(hue + 1, index)},
                      gfx::paint(hues[hue], 1), [](const Vec3&) { return 0.0F; });
        }
    }
}

}  // namespace recess::trail
