#include "gfx/scenery/roof_gear.hpp"

#include "gfx/scenery/furniture.hpp"

namespace recess::gfx {
namespace {

constexpr Paint sheet_metal = paint(0xB4BCD4, 0.04F);
constexpr Paint sooty_brick = paint(0xB07C80, 0.03F);
constexpr Paint concrete = paint(0xD0C8D4, 0.04F);
constexpr Paint grille = paint(0x2C3050);

/// Half a barrel of cloth over a door, in stripes.
void add_awning(const Modeller& lintel) {
    constexpr int stripes = 7;
    constexpr float width = 1.9F;
    lintel.make_two_sided();
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const auto cloth = [&](Vec2 uv) {
            const float along = (static_cast<float>(stripe) + uv.x) / stripes - 0.5F;
            return Vec3(width * along, 0.5F * sine(uv.y * pi / 2), 0.85F * cosine(uv.y * pi / 2));
        };
        lintel.surface({1, 4}, cloth, paint(stripe % 2 == 0 ? 0x3FB8C8 : 0xFFF8EC, 0.2F));
    }
}

}  // namespace

void add_parapet(const Modeller& roof, Vec2 half_extent) {
    constexpr float height = 1.05F;
    constexpr float drop = -45;
    // Its light is baked at its vertices, so it needs some along the way.
    constexpr int steps = 8;
    const Path corners{{half_extent.x, 0, half_extent.y},
                       {-half_extent.x, 0, half_extent.y},
                       {-half_extent.x, 0, -half_extent.y},
                       {half_extent.x, 0, -half_extent.y}};
    Path edge;
    for (int step = 0; step <= 4 * steps; ++step) {
        edge.push_back(
            mix(corners[step / steps % 4], corners[(step / steps + 1) % 4], fraction(step % steps, steps)));
    }
    roof.sweep(edge, {{0.2F, 0}, {0.2F, height}}, sooty_brick);
    roof.sweep(edge, {{-0.2F, height}, {-0.2F, 0}, {-0.2F, drop}}, sooty_brick * 0.6F);
    roof.at(up * height)
        .sweep(edge, {{0.28F, 0}, {0.28F, 0.1F}, {0, 0.16F}, {-0.28F, 0.1F}, {-0.28F, 0}}, concrete);
}

void add_stair_house(const Modeller& roof) {
    constexpr Vec3 half{2.2F, 1.85F, 1.6F};
    const Vec3 middle{0, half.y, -half.z};
    roof.box(middle, half, sooty_brick, 0.05F);
    roof.box(middle + up * half.y, {half.x + 0.2F, 0.12F, half.z + 0.2F}, concrete, 0.05F);
    roof.box({0, 1.1F, 0}, {0.68F, 1.1F, 0.06F}, concrete, 0.02F);
    roof.panel({0, 1.05F, 0.07F}, x_axis * 0.55F, up * 1.05F, paint(0xFFD9A0, 1), paint(0xF09860, 1));
    roof.box({0.45F, 1.05F, 0.4F}, {0.03F, 1.05F, 0.38F}, paint(0x3F8F9A, 0.15F));
    roof.orb(door_lamp, Vec3(0.09F), paint(0xFFEDB8, 1));
    add_awning(roof.at(up * 2.8F));
    const Modeller aerial = roof.at(middle + Vec3(1.3F, half.y, 0));
    aerial.tube({{}, up * 3.2F}, 0.03F, grille);
    for (const float y : {2.2F, 2.6F, 3.0F})
        aerial.tube({{(y - 4) / 2.5F, y, 0}, {(4 - y) / 2.5F, y, 0}}, 0.018F, grille);
}

void add_air_conditioner(const Modeller& roof) {
    constexpr Vec3 half{1.1F, 0.62F, 0.55F};
    const Modeller body = roof.at(up * (half.y + 0.15F));
    body.box({}, half, sheet_metal, 0.06F);
    roof.box(up * 0.08F, {half.x - 0.1F, 0.08F, half.z - 0.1F}, grille);
    for (const float x : {-0.52F, 0.52F}) {
        const Modeller fan = body.at({x, 0, half.z + 0.01F}).turned(x_axis, pi / 2);
        fan.lathe({}, {{0.42F, 0}, {0, 0.005F}}, grille, 12);
        for (const float radius : {0.12F, 0.28F, 0.43F})
            fan.tube(circle(up * 0.02F, radius, 12), 0.018F, sheet_metal);
    }
    const std::vector<Vec2> duct{
        {0.3F, -0.22F}, {0.3F, 0.22F}, {-0.3F, 0.22F}, {-0.3F, -0.22F}, {0.3F, -0.22F}};
    body.sweep({{0.4F, 0.2F, -half.z}, {0.4F, 0.2F, -1.1F}, {0.4F, -0.45F, -1.7F}, {0.4F, -0.45F, -3}}, duct,
               sheet_metal * 0.8F);
}

void add_vent(const Modeller& roof) {
    roof.lathe({}, {{0.34F, 0}, {0.2F, 0.2F}, {0.2F, 1.2F}}, sheet_metal * 0.8F);
    roof.lathe(up * 1.2F, {{0.2F, 0}, {0.42F, 0.12F}, {0.45F, 0.32F}, {0.3F, 0.55F}, {0, 0.62F}},
               sheet_metal);
}

void add_satellite_dish(const Modeller& roof) {
    constexpr float radius = 1.1F;
    constexpr float focus_m = 0.8F;
    roof.make_two_sided();
    roof.tube({{}, up * 2.2F}, 0.08F, sheet_metal * 0.6F);
    const Modeller dish = roof.at({0, 2.25F, 0.1F}).turned(x_axis, radians(55));
    const auto paraboloid = [](Vec2 uv) {
        return heading(2 * pi * uv.y) * (radius * uv.x) + up * (square(radius * uv.x) / (4 * focus_m));
    };
    dish.surface(roof.fine() ? glm::ivec2(5, 24) : glm::ivec2(2, 14), paraboloid, paint(0xF0ECFF, 0.12F));
    for (const float turn : {0.0F, 0.33F, 0.67F})
        dish.tube({paraboloid({1, turn}), up * focus_m}, 0.016F, grille);
    dish.orb(up * focus_m, Vec3(0.09F), grille, 3);
}

void add_sofa(const Modeller& roof, std::uint32_t color) {
    constexpr float half_seat = 0.78F;
    QuadMesh frame = QuadMesh::box({0, 0.2F, -0.05F}, {half_seat, 0.2F, 0.3F});
    for (const auto& [end, way] : {std::pair{QuadMesh::minus_x, -x_axis}, {QuadMesh::plus_x, x_axis}}) {
        const std::size_t arm = frame.wall_facing(frame.extrude(end, way * 0.3F), up);
        for (const float rise : {0.2F, 0.16F}) frame.extrude(arm, up * rise + way * 0.02F, 1.1F);
    }
    const std::size_t backrest = frame.wall_facing(frame.extrude(QuadMesh::back, z_axis * -0.28F), up);
    for (const float rise : {0.45F, 0.22F}) frame.extrude(backrest, {0, rise, -0.03F}, 1.12F);
    roof.smooth(frame, paint(color, 0.1F));
    for (const float x : {-half_seat / 2, half_seat / 2}) {
        roof.box({x, seat_height_m - 0.09F, -0.02F}, {half_seat / 2, 0.09F, 0.3F}, paint(color, 0.1F) * 1.25F,
                 0.07F);
    }
}

void add_cat(const Modeller& ledge, std::uint32_t color) {
    constexpr Vec3 half_flank{0.045F, 0.08F, 0.06F};
    // Its left half is pulled out of one box, from the rump forward.
    QuadMesh cat = QuadMesh::box({half_flank.x, 0.3F, -0.16F}, half_flank);
    const auto add_leg = [&](std::size_t hip) {
        for (const float scale : {0.6F, 1.0F}) cat.extrude(hip, {0.004F, -0.115F, 0}, scale);
    };
    add_leg(QuadMesh::bottom);
    cat.extrude(QuadMesh::front, z_axis * 0.2F);
    const std::size_t chest = cat.extrude(QuadMesh::front, z_axis * 0.12F);
    add_leg(cat.wall_facing(chest, -up));
    cat.extrude(QuadMesh::front, {0, 0.1F, 0.04F});
    const std::size_t ear = cat.wall_facing(cat.extrude(QuadMesh::front, {0, 0.02F, 0.15F}), up);
    cat.extrude(ear, {0.015F, 0.11F, 0}, 0.25F);
    cat.mirror();
    const Paint fur = paint(color, 0.3F);
    ledge.smooth(cat, fur);
    ledge.tube(joined(curve({0, 0.33F, -0.18F}, {0, 0.36F, -0.38F}, {0, 0.52F, -0.33F}, 4),
                      curve({0, 0.52F, -0.33F}, {0, 0.68F, -0.28F}, {0, 0.68F, -0.4F}, 4)),
               0.026F, 0.018F, fur);
    for (const float x : {-0.035F, 0.035F}) ledge.orb({x, 0.44F, 0.39F}, Vec3(0.016F), paint(0xE8FF80, 1), 2);
}

}  // namespace recess::gfx
