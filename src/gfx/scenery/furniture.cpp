#include "gfx/scenery/furniture.hpp"

#include <array>

namespace recess::gfx {
namespace {

constexpr Paint cast_iron = paint(0x2A4650);
constexpr Paint off_white = paint(0xFFF8EC, 0.15F);
constexpr Paint black_plastic = paint(0x1C2038);

void add_lantern(const Modeller& post_top) {
    constexpr Vec3 hanger{0.75F, 0.3F, 0};
    constexpr Vec3 crest{0.45F, 0.6F, 0};
    post_top.tube(joined(curve(up * -0.25F, {0.05F, crest.y, 0}, crest, 4),
                         curve(crest, {hanger.x, crest.y, 0}, hanger, 3)),
                  0.035F, 0.03F, cast_iron);
    const Modeller lantern = post_top.at(hanger - up * 0.24F);
    lantern.lathe({}, {{0, 0}, {0.3F, 0}, {0.2F, 0.14F}, {0, 0.29F}}, cast_iron);
    lantern.orb(up * -0.07F, Vec3(0.17F), paint(0xFFEDB8, 1), lantern.fine() ? 6 : 4);
}

void add_parasol(const Modeller& tip) {
    constexpr int gores = 10;
    constexpr float radius = 1.25F;
    constexpr float drop = 0.5F;
    tip.make_two_sided();
    for (int gore = 0; gore < gores; ++gore) {
        const Paint cloth = paint(gore % 2 == 0 ? 0xFF9DB8 : 0xFFF8EC, 0.45F);
        const Modeller slice = tip.turned(up, 2 * pi * fraction(gore, gores));
        const Vec3 hem = heading(pi / gores) * radius - up * drop;
        const Vec3 normal{0, radius, drop};
        for (const Vec3& corner : {Vec3(0), hem, hem * Vec3(-1, 1, 1)}) slice.vertex(corner, normal, cloth);
        slice.close_face(3);
        slice.panel({0, hem.y - 0.07F, hem.z}, x_axis * hem.x, up * 0.07F, cloth);
    }
}

}  // namespace

void add_bench(const Modeller& ground, Random& random) {
    constexpr Paint wood = paint(0xCC9462, 0.1F);
    constexpr float half_length = 1.05F;
    for (const float slat : {0.0F, 1.0F, 2.0F}) {
        const Vec3 seat{0, seat_height_m - 0.025F, 0.16F - slat * 0.15F};
        const Vec3 back{0, 0.6F + slat * 0.15F, -0.26F - slat * 0.03F};
        ground.box(seat, {half_length, 0.025F, 0.065F}, wood * random.between(0.85F, 1.1F), 0.018F);
        ground.box(back, {half_length, 0.062F, 0.022F}, wood * random.between(0.85F, 1.1F), 0.018F);
    }
    for (const float x : {-0.92F, 0.92F}) {
        const Modeller end = ground.at(x_axis * x);
        const Path arm = curve({0, 0.4F, 0.24F}, {0, 0.7F, 0.27F}, {0, 0.66F, -0.28F}, 4);
        end.tube({{0, 0, -0.34F}, {0, 0.4F, -0.28F}, {0, 0.98F, -0.38F}}, 0.03F, cast_iron);
        end.tube(joined({{0, 0, 0.26F}}, arm), 0.03F, cast_iron);
    }
}

void add_bleachers(const Modeller& ground) {
    constexpr float half_length = 2.3F;
    constexpr Paint steel = paint(0x8490B0);
    for (int row = 0; row < 3; ++row) {
        const Vec3 footrest = bleacher_step * static_cast<float>(row);
        const Vec3 seat = footrest + up * (seat_height_m - 0.035F);
        ground.box(seat, {half_length, 0.035F, 0.2F}, paint(row == 1 ? 0xF0CC68 : 0xE08C78, 0.1F), 0.025F);
        // Seen from the court the seats are edge on, so it is the risers that give the stand its bulk.
        ground.box(seat * Vec3(1, 0.5F, 1) - z_axis * 0.12F, {half_length - 0.08F, seat.y / 2, 0.05F},
                   paint(0x7C8CB4, 0.05F));
        if (row > 0)
            ground.box(footrest + Vec3(0, -0.025F, 0.36F), {half_length, 0.025F, 0.16F}, paint(0xC8CCD8),
                       0.02F);
        for (const float x : {-2.1F, 0.0F, 2.1F})
            ground.tube({flat(seat) + x_axis * x, seat + x_axis * x}, 0.035F, steel * 0.6F);
    }
    const Path handrail{{0, 0, 0.15F},     {0, 0.9F, 0.15F}, {0, 1, 0.05F},
                        {0, 1.95F, -1.4F}, {0, 1.9F, -1.5F}, {0, 0, -1.5F}};
    for (const float x : {-half_length, half_length}) ground.at(x_axis * x).tube(handrail, 0.028F, steel);
}

void add_lamp_post(const Modeller& ground) {
    constexpr float base_m = 1.05F;
    constexpr float top_m = lamp_hook_m + 0.1F;
    ground.lathe({},
                 {{0.2F, 0}, {0.2F, 0.15F}, {0.14F, 0.22F}, {0.12F, 0.9F}, {0.15F, 0.95F}, {0.05F, base_m}},
                 cast_iron);
    ground.tube({up * (base_m - 0.1F), up * top_m}, 0.059F, 0.05F, cast_iron);
    ground.lathe(up * top_m, {{0.05F, 0}, {0.09F, 0.05F}, {0, 0.3F}}, cast_iron);
    for (const float yaw : {0.0F, pi}) add_lantern(ground.at(up * (top_m - 0.1F), yaw));
}

void add_bunting(const Modeller& space, const Vec3& from, const Vec3& to, Random& random) {
    constexpr std::array<std::uint32_t, 5> colors{0xFF7A5A, 0xFFF8EC, 0x3FB8C8, 0xFFC933, 0xFF8FB8};
    constexpr float pitch_m = 0.5F;
    constexpr float sag_per_m = 0.045F;
    constexpr float pennant_m = 0.42F;
    const float span = length(to - from);
    const int count = std::max(2, static_cast<int>(span / pitch_m));
    const Path string = curve(from, (from + to) / 2.0F - up * (2 * sag_per_m * span), to, count);
    space.make_two_sided();
    space.tube(string, 0.012F, paint(0x5A5260));
    for (int flag = 0; flag < count; ++flag) {
        // Thin cloth is bright from either side, so it is lit as if it lay flat.
        const Paint hem = paint(colors[flag % colors.size()], 0.5F);
        Paint tip = hem * random.between(0.8F, 1.05F);
        tip.sway = 1;
        space.vertex(glm::mix(string[flag], string[flag + 1], 0.1F), up, hem);
        space.vertex(glm::mix(string[flag], string[flag + 1], 0.9F), up, hem);
        space.vertex((string[flag] + string[flag + 1]) / 2.0F - up * pennant_m, up, tip);
        space.close_face(3);
    }
}

void add_litter_bin(const Modeller& ground) {
    constexpr Paint green = paint(0x3F8F7A);
    ground.lathe({}, {{0.26F, 0}, {0.32F, 0.8F}}, green);
    ground.lathe(up * 0.8F, {{0.3F, 0}, {0.35F, 0}, {0.35F, 0.08F}, {0.2F, 0.22F}, {0, 0.25F}}, green * 0.7F);
}

void add_boom_box(const Modeller& ground) {
    constexpr Vec3 half_case{0.42F, 0.23F, 0.13F};
    const Modeller body = ground.at(up * half_case.y);
    body.box({}, half_case, paint(0xE5484D, 0.1F), 0.05F);
    body.at(up * half_case.y)
        .tube({{-0.28F, 0, 0}, {-0.25F, 0.14F, 0}, {0.25F, 0.14F, 0}, {0.28F, 0, 0}}, 0.018F, black_plastic);
    for (const float x : {-0.22F, 0.22F}) {
        const Modeller speaker = body.at({x, -0.01F, half_case.z}).turned(x_axis, pi / 2);
        speaker.tube(circle({}, 0.135F, 12), 0.018F, off_white);
        speaker.lathe({}, {{0.13F, 0.012F}, {0.04F, 0.005F}, {0, 0.03F}}, black_plastic, 10);
    }
}

void add_sports_bag(const Modeller& ground, std::uint32_t color) {
    constexpr float radius = 0.19F;
    const Modeller lying = ground.at(up * (radius - 0.01F)).turned(z_axis, pi / 2);
    lying.lathe({},
                {{0, -0.38F}, {0.14F, -0.36F}, {radius, -0.28F}, {radius, 0.28F}, {0.14F, 0.36F}, {0, 0.38F}},
                paint(color, 0.1F));
    lying.tube(curve({radius, -0.14F, 0}, {0.5F, 0, 0}, {radius, 0.14F, 0}, 4), 0.016F, off_white);
}

void add_traffic_cone(const Modeller& ground) {
    constexpr Paint orange = paint(0xFF8448, 0.15F);
    ground.box(up * 0.015F, {0.15F, 0.015F, 0.15F}, orange, 0.01F);
    ground.lathe({}, {{0.11F, 0.02F}, {0.075F, 0.16F}}, orange);
    ground.lathe({}, {{0.075F, 0.16F}, {0.052F, 0.25F}}, off_white);
    ground.lathe({}, {{0.052F, 0.25F}, {0.025F, 0.36F}, {0, 0.365F}}, orange);
}

void add_ice_cream_cart(const Modeller& ground) {
    constexpr Vec3 half_chest{0.75F, 0.36F, 0.4F};
    constexpr float wheel_radius = 0.3F;
    constexpr float parasol_m = 2.9F;
    const Modeller chest = ground.at(up * (wheel_radius + half_chest.y));
    chest.box({}, half_chest, paint(0xA4E0D0, 0.2F), 0.07F);
    chest.box(up * half_chest.y, {half_chest.x + 0.05F, 0.04F, half_chest.z + 0.05F}, off_white, 0.03F);
    const Modeller cornet = chest.at({0.4F, half_chest.y, 0.1F});
    cornet.lathe({}, {{0.02F, 0}, {0.14F, 0.42F}}, paint(0xE8B870, 0.2F));
    cornet.orb(up * 0.5F, Vec3(0.17F), paint(0xFFB0C8, 0.3F));
    for (const float x : {-0.42F, 0.42F}) {
        for (const float z : {-half_chest.z - 0.04F, half_chest.z + 0.04F}) {
            const Modeller wheel = ground.at({x, wheel_radius, z}).turned(x_axis, pi / 2);
            wheel.tube(circle({}, wheel_radius - 0.03F, 12), 0.03F, cast_iron);
            for (const Vec3& spoke : {x_axis, z_axis})
                wheel.tube({spoke * -0.26F, spoke * 0.26F}, 0.012F, off_white);
        }
    }
    ground.tube({up, up * (parasol_m + 0.1F)}, 0.025F, off_white);
    add_parasol(ground.at(up * parasol_m));
}

}  // namespace recess::gfx
