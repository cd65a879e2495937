#include "games/duel/view/courtyard/architecture.hpp"

#include <cmath>

#include "core/random.hpp"

namespace recess::duel {
namespace {

using gfx::fraction;
using gfx::Modeller;
using gfx::x_axis;
using gfx::z_axis;

constexpr gfx::Paint plaster = gfx::paint(0xE8DCE4);
constexpr gfx::Paint masonry = gfx::paint(0x9C92A8);
constexpr gfx::Paint lacquer = gfx::paint(0xB8404C, 0.08F);
constexpr gfx::Paint timber = gfx::paint(0x5A3444);
constexpr gfx::Paint tile = gfx::paint(0x3E6C84);
constexpr gfx::Paint gilt = gfx::paint(0xF0BC60, 0.3F);
constexpr gfx::Paint lit_paper = gfx::paint(0xFFD890, 1) * 1.3F;
constexpr gfx::Paint dim_paper = gfx::paint(0xFF9C58, 1);

/// A hipped roof, with its eaves about the origin.
struct Roof {
    Vec2 half{};  ///< Of the eaves, along x and z.
    float rise = 1;
    float flick = 0.4F;  ///< How far the corners turn up.
    float rib_pitch = 0.3F;

    /// On the slope that faces +z: u from left to right, and v from the eave to the ridge.
    Vec3 point(Vec2 uv, Vec2 extent) const {
        const float across = 2 * uv.x - 1;
        const Vec2 left = extent - std::min(half.x, half.y) * uv.y;
        const float from_corner = (1 - std::abs(across)) * extent.x;
        const float lift = flick * square(ramp(std::min(2.2F, extent.x), 0, from_corner)) * square(1 - uv.y);
        return {across * left.x, rise * (0.45F * uv.y + 0.55F * square(uv.y)) + lift, left.y};
    }

    Vec3 ridge_end(float side) const { return point({side, 1}, half); }

    void add_slope(const Modeller& eaves, Vec2 extent) const {
        const int columns = extent.x < 1 ? 2 : std::max(6, static_cast<int>(extent.x * 3));
        eaves.surface(
            {columns, 3}, [&](Vec2 uv) { return point(uv, extent); }, tile * 0.7F);
        gfx::Path edge;
        for (int column = 0; column <= columns; ++column)
            edge.push_back(point({fraction(column, columns), 0}, extent));
        const float thickness = 0.1F * std::sqrt(rise);
        eaves.sweep(edge, {{-0.8F * half.y, -1.2F * thickness}, {-0.05F, -thickness}, {0, 0}}, lacquer);

        const int ribs = static_cast<int>(2 * extent.x / rib_pitch);
        for (int rib = 0; rib < ribs; ++rib) {
            const float u = fraction(rib, ribs);
            gfx::Path run;
            for (const float v : {0.0F, 0.33F, 0.67F, 1.0F}) run.push_back(point({u, v}, extent));
            eaves.tube(run, rib == 0 ? 0.28F * rib_pitch : 0.17F * rib_pitch, rib == 0 ? tile : tile * 1.5F);
            if (eaves.fine()) eaves.orb(run[0], Vec3(0.2F * rib_pitch), tile * 2.2F, 3);
        }
        const Vec3 corner = edge.front();
        eaves.tube(gfx::curve(corner, corner + Vec3(-0.5F, 0.2F, 0.5F) * flick,
                              corner + Vec3(-0.5F, 0.8F, 0.5F) * flick, 3),
                   0.14F * flick, 0.04F * flick, gilt);
    }

    void add_to(const Modeller& eaves) const {
        for (int side = 0; side < 4; ++side) {
            add_slope(eaves.at({}, pi / 2 * static_cast<float>(side)),
                      side % 2 == 0 ? half : Vec2(half.y, half.x));
        }
        if (half.x == half.y) return;
        const float girth = 0.09F * std::sqrt(rise);
        eaves.box(up * (rise + girth / 2), {ridge_end(1).x + girth, girth, girth}, tile * 1.2F, 0.02F);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 end = ridge_end(side / 2 + 0.5F) + up * girth;
            eaves.tube(gfx::curve(end, end + Vec3(side, 0.3F, 0) * flick,
                                  end + Vec3(0.5F * side, 1.1F, 0) * flick, 5),
                       girth, 0.2F * girth, gilt);
        }
    }
};

/// Cut finely enough for lamplight to pool on it.
void add_plaster(const Modeller& wall, float half_length, float height) {
    wall.surface(
        {static_cast<int>(half_length * 5), 6},
        [&](Vec2 uv) { return Vec3((2 * uv.x - 1) * half_length, uv.y * height, 0); }, plaster);
}

/// Two courses of rough blocks.
void add_footing(const Modeller& wall, float from, float to) {
    Random random = Random::stream(7, 0);
    const int blocks = static_cast<int>((to - from) / 0.7F) + 1;
    const float pitch = (to - from) / static_cast<float>(blocks);
    wall.box({(from + to) / 2, 0.27F, 0}, {(to - from) / 2, 0.27F, 0.03F}, masonry * 0.5F);
    for (int course = 0; course < 2; ++course) {
        const auto level = static_cast<float>(course);
        for (int block = 0; block < blocks + course; ++block) {
            const float start = from + pitch * (static_cast<float>(block) - level / 2);
            const Vec2 span{std::max(start, from), std::min(start + pitch, to)};
            wall.box({(span.x + span.y) / 2, 0.14F + 0.28F * level, 0},
                     {(span.y - span.x) / 2 - 0.01F, 0.13F, 0.06F}, masonry * random.between(0.85F, 1.2F),
                     wall.fine() ? 0.025F : 0);
        }
    }
}

void add_pillar(const Modeller& foot, float height, float radius) {
    foot.lathe({},
               {{1.7F * radius, 0}, {1.8F * radius, radius}, {1.2F * radius, 2 * radius}, {0, 2 * radius}},
               masonry * 1.2F);
    foot.lathe({}, {{radius, 0}, {radius, height / 2}, {radius, 0.75F * height}, {radius, height}}, lacquer);
    foot.lathe(up * (height - 3 * radius), {{1.15F * radius, 0}, {1.15F * radius, 0.5F * radius}}, gilt);
}

gfx::Path upright_circle(const Vec3& center, float radius, int segments) {
    gfx::Path path = gfx::circle({}, radius, segments);
    for (Vec3& point : path) point = center + Vec3(point.x, -point.z, 0);
    return path;
}

void add_round_window(const Modeller& wall, float radius) {
    const gfx::Path rim = upright_circle(z_axis * 0.02F, radius, 20);
    wall.plate(rim, lit_paper, dim_paper);
    wall.solid_tube(rim, 0.045F, timber);
    for (const float offset : {-0.5F * radius, 0.0F, 0.5F * radius}) {
        const float half_chord = std::sqrt(square(radius) - square(offset));
        wall.tube({{offset, -half_chord, 0.04F}, {offset, half_chord, 0.04F}}, 0.014F, timber);
        wall.tube({{-half_chord, offset, 0.04F}, {half_chord, offset, 0.04F}}, 0.014F, timber);
    }
}

/// A room whose four walls are paper between posts.
void add_storey(const Modeller& floor, Vec2 half, float height) {
    floor.box(up * (height / 2), {half.x, height / 2, half.y}, plaster * 0.8F);
    for (int side = 0; side < 4; ++side) {
        const Vec2 extent = side % 2 == 0 ? half : Vec2(half.y, half.x);
        const Modeller face = floor.at({}, pi / 2 * static_cast<float>(side)).at(z_axis * (extent.y + 0.03F));
        const int bays = std::max(1, static_cast<int>(extent.x * 1.4F));
        const float half_bay = extent.x / static_cast<float>(bays);
        for (int bay = 0; bay < bays; ++bay) {
            const Vec3 middle{half_bay * static_cast<float>(2 * bay + 1) - extent.x, 0.58F * height, 0};
            const Vec2 pane{0.72F * half_bay, 0.27F * height};
            face.panel(middle, x_axis * pane.x, up * pane.y, lit_paper, dim_paper);
            for (const float share : {-1.0F, -0.33F, 0.33F, 1.0F}) {
                face.box(middle + x_axis * (share * pane.x), {0.02F, pane.y, 0.02F}, timber);
                face.box(middle + up * (share * pane.y), {pane.x, 0.02F, 0.02F}, timber);
            }
            face.box({middle.x - half_bay, height / 2, 0}, {0.1F, height / 2, 0.1F}, lacquer);
        }
        face.box(up * (0.18F * height), {extent.x, 0.06F, 0.08F}, lacquer);
    }
}

}  // namespace

void add_moon_gate(const Modeller& ground) {
    constexpr Vec3 center{0, 1.3F, 0};
    constexpr float radius = 1.85F;
    constexpr float top = 3.55F;
    constexpr float half_depth = 0.25F;
    constexpr int stones = 26;
    const auto spoke = [](float turn) { return Vec3(-cosine(2 * pi * turn), sine(2 * pi * turn), 0); };
    for (const float yaw : {0.0F, pi}) {
        const Modeller face = ground.at({}, yaw).at(z_axis * half_depth);
        face.surface(
            {64, 4},
            [&](Vec2 uv) {
                const Vec3 out = spoke(uv.x);
                const float edge =
                    1 / std::max(std::abs(out.x) / moon_gate_half_width, std::abs(out.y) / (top - center.y));
                return center + out * mix(radius + 0.1F, edge, uv.y);
            },
            plaster);
        add_footing(face, -moon_gate_half_width, -radius - 0.02F);
        add_footing(face, radius + 0.02F, moon_gate_half_width);
    }
    Random random;
    for (int stone = 0; stone < stones; ++stone) {
        ground.at(center)
            .turned(z_axis, 2 * pi * fraction(stone, stones))
            .box(up * (radius + 0.1F), {0.235F, 0.13F, half_depth + 0.07F},
                 masonry * random.between(1.0F, 1.35F), 0.035F);
    }
    for (const float side : {-moon_gate_half_width, moon_gate_half_width})
        add_pillar(ground.at(x_axis * side), top, 0.27F);
    ground.box(up * top, {moon_gate_half_width + 0.5F, 0.13F, 0.36F}, lacquer, 0.03F);
    for (int bracket = -5; bracket <= 5; ++bracket) {
        ground.box({0.56F * static_cast<float>(bracket), top, 0}, {0.09F, 0.06F, 0.4F},
                   bracket % 2 == 0 ? gilt : tile * 2);
    }
    Roof{.half = {moon_gate_half_width + 0.9F, 0.95F}, .rise = 0.75F, .flick = 0.45F}.add_to(
        ground.at(up * (top + 0.2F)));
}

void add_garden_wall(const Modeller& ground, float half_length) {
    constexpr float height = 2.2F;
    const Modeller face = ground.at(z_axis * 0.2F);
    add_plaster(face, half_length, height);
    ground.box(up * (height / 2), {half_length, height / 2, 0.18F}, plaster);
    add_footing(face, -half_length, half_length);
    face.box(up * (height - 0.14F), {half_length, 0.05F, 0.03F}, lacquer);
    const int bays = std::max(1, static_cast<int>(half_length / 1.5F));
    for (int bay = 0; bay < bays; ++bay) {
        add_round_window(face.at({half_length * (2 * fraction(2 * bay + 1, 2 * bays) - 1), 1.42F, 0}), 0.42F);
        if (bay > 0)
            add_pillar(face.at(x_axis * (half_length * (2 * fraction(bay, bays) - 1))), height, 0.1F);
    }
    Roof{.half = {half_length + 0.1F, 0.5F}, .rise = 0.36F, .flick = 0.02F}.add_to(
        ground.at(up * (height + 0.04F)));
}

void add_tea_house(const Modeller& ground) {
    add_storey(ground, {3.4F, 2.4F}, 3);
    Roof{.half = {4.5F, 3.5F}, .rise = 1.7F, .flick = 0.6F, .rib_pitch = 0.4F}.add_to(ground.at(up * 2.9F));
    add_storey(ground.at(up * 3.5F), {2.4F, 1.5F}, 1.9F);
    Roof{.half = {3.5F, 2.6F}, .rise = 1.6F, .flick = 0.7F, .rib_pitch = 0.4F}.add_to(ground.at(up * 5.35F));
}

void add_pagoda(const Modeller& ground) {
    constexpr int storeys = 5;
    constexpr float storey_m = 2.5F;
    for (int storey = 0; storey < storeys; ++storey) {
        const Modeller floor = ground.at(up * (storey_m * static_cast<float>(storey)));
        const float half = mix(2.3F, 1.1F, fraction(storey, storeys));
        add_storey(floor, Vec2(half), 2);
        Roof{.half = Vec2(half + 1.3F), .rise = 1.7F, .flick = 0.7F, .rib_pitch = 0.8F}.add_to(
            floor.at(up * 1.9F));
    }
    ground.lathe(up * (storeys * storey_m + 0.8F),
                 {{0.3F, 0}, {0.12F, 0.4F}, {0.34F, 0.7F}, {0.1F, 1}, {0.24F, 1.3F}, {0.07F, 1.6F}, {0, 3}},
                 gilt);
}

void add_balustrade(const Modeller& ground, float half_length) {
    const int bays = static_cast<int>(half_length * 1.4F);
    for (int post = 0; post <= bays; ++post) {
        const Modeller foot = ground.at(x_axis * (half_length * (2 * fraction(post, bays) - 1)));
        foot.box(up * 0.4F, {0.07F, 0.4F, 0.07F}, lacquer);
        foot.lathe(up * 0.8F, {{0.04F, 0}, {0.09F, 0.08F}, {0, 0.22F}}, gilt, 6);
    }
    for (const float height : {0.3F, 0.66F}) ground.box(up * height, {half_length, 0.035F, 0.035F}, lacquer);
}

}  // namespace recess::duel
