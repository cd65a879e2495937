#include "games/duel/view/courtyard/ornaments.hpp"

#include <array>

#include "gfx/scenery/furniture.hpp"

namespace recess::duel {
namespace {

constexpr std::uint32_t flame = 0xFFD166;
constexpr gfx::Paint granite = gfx::paint(0xB4A8B8);
constexpr gfx::Paint dark_wood = gfx::paint(0x4C2C3C, 0.1F);
constexpr gfx::Paint brass = gfx::paint(0xF0BC60, 0.35F);

}  // namespace

void add_lantern(gfx::Scene& scene, const gfx::Modeller& space, const Vec3& hook, float radius,
                 std::uint32_t color) {
    const gfx::Modeller body = space.at(hook - up * (1.3F * radius)).scaled(radius);
    // Paper is brightest where one looks straight through it at the flame.
    body.orb({}, {1, 0.88F, 1}, space.fine() ? 12 : 5, [&](const Vec3& position, const Vec3& normal) {
        const float through = square(square(normal.z));
        const float rib = space.fine() ? 0.93F + 0.07F * cosine(12 * yaw_of(normal)) : 1;
        const Vec3 shine = mix(gfx::linear(color), gfx::linear(0xFFE8B0) * 1.3F, 0.45F * square(through));
        return gfx::ModelVertex{
            position, normal, {.color = shine * (rib * mix(0.6F, 1.15F, through)), .glow = 1}};
    });
    for (const float end : {-0.98F, 0.78F})
        body.lathe(up * end, {{0, 0}, {0.42F, 0}, {0.42F, 0.2F}, {0, 0.2F}}, dark_wood, 8);
    body.tube({up * 0.9F, up * 1.3F}, 0.04F, dark_wood);
    body.tube({up * -1.0F, up * -1.8F}, 0.05F, 0.13F, gfx::paint(0xE8584C, 0.6F));
    scene.lamps.push_back({.position = body.to_world({}) + gfx::z_axis * (0.4F * radius),
                           .color = mix(gfx::rgb(color), gfx::rgb(flame), 0.4F),
                           .reach_m = 12 * radius,
                           .strength = 0.55F,
                           .halo_m = 2.6F * radius});
}

void add_lantern_string(gfx::Scene& scene, const Vec3& from, const Vec3& to, int lanterns) {
    constexpr std::array<std::uint32_t, 4> colors{0xFF6A48, 0xFFB84C, 0xFF7C88, 0xFFB84C};
    const gfx::Path string =
        gfx::curve(from, (from + to) / 2.0F - up * (0.13F * length(to - from)), to, lanterns + 1);
    const gfx::Modeller space = scene.add_prop();
    space.tube(string, 0.01F, dark_wood);
    for (std::size_t hook = 1; hook + 1 < string.size(); ++hook) {
        add_lantern(scene, space, string[hook], hook % 2 == 0 ? 0.19F : 0.15F, colors[hook % colors.size()]);
    }
}

void add_stone_lantern(gfx::Scene& scene, const Vec3& foot) {
    const gfx::Modeller stone = scene.add_prop().at(foot);
    stone.lathe({}, {{0.36F, 0}, {0.36F, 0.1F}, {0.27F, 0.13F}, {0.25F, 0.22F}, {0.14F, 0.26F}}, granite, 6);
    stone.lathe({}, {{0.14F, 0.24F}, {0.11F, 0.5F}, {0.13F, 0.8F}}, granite);
    stone.lathe({}, {{0.13F, 0.78F}, {0.3F, 0.9F}, {0.3F, 0.96F}, {0, 0.96F}}, granite, 6);
    stone.box(up * 1.1F, Vec3(0.14F), gfx::paint(flame, 1) * 1.5F);
    for (const float x : {-0.15F, 0.15F}) {
        for (const float z : {-0.15F, 0.15F})
            stone.box({x, 1.1F, z}, {0.035F, 0.15F, 0.035F}, granite * 0.6F);
    }
    stone.lathe({}, {{0, 1.24F}, {0.42F, 1.25F}, {0.44F, 1.31F}, {0.22F, 1.38F}, {0.07F, 1.52F}},
                granite * 0.8F, 6);
    stone.lathe(up * 1.5F, {{0.04F, 0}, {0.09F, 0.07F}, {0.06F, 0.14F}, {0, 0.22F}}, granite);
    scene.lamps.push_back({.position = foot + up * 1.1F,
                           .color = gfx::rgb(0xFFB860),
                           .reach_m = 3.2F,
                           .strength = 1,
                           .halo_m = 0.6F});
}

void add_drum(const gfx::Modeller& ground, std::uint32_t color) {
    constexpr int studs = 16;
    const gfx::Modeller barrel = ground.at(up * 1.02F).turned(gfx::x_axis, pi / 2);
    barrel.lathe({}, {{0.44F, -0.36F}, {0.52F, -0.18F}, {0.55F, 0}, {0.52F, 0.18F}, {0.44F, 0.36F}},
                 gfx::paint(0xA83844), 20);
    for (const float end : {0.0F, pi}) {
        const gfx::Modeller head = barrel.turned(gfx::x_axis, end);
        head.lathe({}, {{0.495F, 0.27F}, {0.455F, 0.37F}, {0.42F, 0.385F}, {0, 0.385F}}, gfx::paint(0xF4E0C0),
                   20);
        head.lathe({}, {{0.33F, 0.39F}, {0.26F, 0.39F}}, gfx::paint(color, 0.25F), 20);
        head.lathe({}, {{0.17F, 0.39F}, {0, 0.39F}}, gfx::paint(color, 0.25F), 20);
        for (int stud = 0; end == 0 && stud < studs; ++stud) {
            head.orb(heading(2 * pi * gfx::fraction(stud, studs)) * 0.48F + up * 0.32F, Vec3(0.024F),
                     dark_wood, 2);
        }
    }
    for (const float z : {-0.24F, 0.24F}) {
        for (const float lean : {-0.85F, 0.85F}) {
            ground.at({0, 0.36F, z})
                .turned(gfx::z_axis, lean)
                .box({}, {0.045F, 0.56F, 0.04F}, dark_wood, 0.012F);
        }
        ground.box({0, 0.04F, z}, {0.52F, 0.04F, 0.055F}, dark_wood, 0.012F);
        ground.orb({0, 0.36F, 1.2F * z}, Vec3(0.04F), brass, 3);
    }
}

void add_potted_pine(const gfx::Modeller& ground, Random& random) {
    constexpr gfx::Paint bark = gfx::paint(0x6C4848);
    ground.lathe({}, {{0.2F, 0}, {0.34F, 0.16F}, {0.36F, 0.34F}, {0.3F, 0.42F}, {0.35F, 0.46F}, {0, 0.44F}},
                 gfx::paint(0x5C94B0));
    const gfx::Path trunk = gfx::joined(gfx::curve(up * 0.4F, {0.3F, 0.75F, 0}, {0.02F, 1, 0}, 3),
                                        gfx::curve({0.02F, 1, 0}, {-0.2F, 1.25F, 0}, {0.05F, 1.5F, 0}, 3));
    ground.tube(trunk, 0.07F, 0.035F, bark);
    for (const Vec3& pad : {Vec3(0.05F, 1.55F, 0), Vec3(-0.36F, 1.2F, 0.08F), Vec3(0.42F, 1.02F, -0.05F)}) {
        ground.tube({up * (pad.y - 0.2F), pad}, 0.025F, bark);
        for (int tuft = 0; tuft < 5; ++tuft) {
            const Vec3 center =
                pad + (tuft == 0 ? up * 0.07F : heading(1.6F * static_cast<float>(tuft)) * 0.16F);
            const Vec3 radii = Vec3(0.17F, 0.1F, 0.17F) * random.between(0.85F, 1.15F);
            ground.orb(center, radii, ground.fine() ? 5 : 3, [](const Vec3& position, const Vec3& normal) {
                return gfx::ModelVertex{
                    position,
                    normal,
                    {mix(gfx::linear(0x2C6860), gfx::linear(0x70B478), normal.y / 2 + 0.5F)}};
            });
        }
    }
}

void add_tea_bench(const gfx::Modeller& ground) {
    ground.box(up * (gfx::seat_height_m - 0.05F), {1.1F, 0.05F, 0.24F}, gfx::paint(0xB84850), 0.02F);
    for (const float x : {-0.95F, 0.95F}) ground.box({x, 0.18F, 0}, {0.05F, 0.18F, 0.2F}, dark_wood);
}

}  // namespace recess::duel
