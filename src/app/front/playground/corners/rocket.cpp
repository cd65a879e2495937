#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

constexpr float hull_foot_m = 1.3F;
constexpr float hull_m = 6;

/// Of the hull, `along` of the way from its foot to its tip.
float hull_radius(float along) {
    constexpr float widest_at = 0.36F;
    const float from_widest = (along - widest_at) / (along < widest_at ? 0.6F : 1 - widest_at);
    return 1.15F * (1 - square(from_widest));
}

void add_hull_band(const Modeller& ground, float from, float to, const Paint& paint) {
    const int steps = 1 + static_cast<int>((to - from) * (ground.fine() ? 30.0F : 14.0F));
    std::vector<Vec2> profile;
    for (int step = 0; step <= steps; ++step) {
        const float along = mix(from, to, fraction(step, steps));
        profile.emplace_back(hull_radius(along), along * hull_m);
    }
    ground.lathe(up * hull_foot_m, profile, paint, ground.fine() ? 36 : 18);
    ground.tube(gfx::circle(up * (hull_foot_m + from * hull_m), hull_radius(from), 24), 0.04F, navy);
}

void add_porthole(const Modeller& ground, float along, float radius) {
    const Modeller glass = upright(ground.at({0, hull_foot_m + along * hull_m, hull_radius(along)}));
    add_drum(glass, up * -0.25F, radius + 0.05F, 0.27F, steel);
    glass.lathe({}, {{radius, 0.03F}, {radius * 0.6F, 0.12F}, {0, 0.15F}}, gfx::paint(0x58C0F8, 0.6F), 16);
    glass.tube(gfx::circle(up * 0.06F, radius, 18), 0.058F, gold);
    glass.tube(
        gfx::curve(Vec3{-0.6F, 0, 0} * radius + up * 0.16F, Vec3{-0.55F, 0, -0.55F} * radius + up * 0.16F,
                   Vec3{0, 0, -0.6F} * radius + up * 0.16F, 3),
        0.025F, gfx::paint(0xFFFFFF, 1));
}

void add_ship(const Modeller& ground) {
    add_hull_band(ground, 0, 0.13F, red);
    add_hull_band(ground, 0.13F, 0.7F, cream);
    add_hull_band(ground, 0.7F, 1, red);
    add_porthole(ground, 0.53F, 0.42F);
    add_porthole(ground, 0.32F, 0.27F);
    ground.lathe({}, {{0.74F, 0.62F}, {0.62F, 0.95F}, {0.42F, hull_foot_m}, {0.73F, hull_foot_m}}, navy, 14);
    const Vec3 tip = up * (hull_foot_m + hull_m);
    ground.tube({tip - up * 0.1F, tip + up * 0.5F}, 0.035F, steel);
    add_ball(ground, tip + up * 0.55F, 0.12F, gold);
    for (const float degrees : {-30.0F, 90.0F, 210.0F}) {
        const Modeller fin = ground.turned(up, radians(degrees));
        add_slab(fin, {{0.75F, 1.6F}, {1.85F, 0.5F}, {1.95F, 1.5F}, {1.65F, 2.4F}, {1.05F, 3.1F}}, 0.085F,
                 red);
        fin.orb({1.88F, 0.85F, 0}, {0.2F, 0.62F, 0.2F}, gold, fin.fine() ? 10 : 5);
    }
}

void add_pad(const Modeller& ground) {
    constexpr int stripes = 20;
    constexpr float radius = 2.2F;
    add_drum(ground, {}, radius, 0.26F, steel);
    const gfx::Path rim = gfx::circle(up * 0.24F, radius, stripes);
    for (int stripe = 0; stripe < stripes; ++stripe)
        ground.tube({rim[stripe], rim[stripe + 1]}, 0.058F, stripe % 2 == 0 ? gold : navy);
}

void add_gantry(const Modeller& ground) {
    constexpr int storeys = 5;
    constexpr float storey_m = 0.95F;
    constexpr float half = 0.36F;
    for (int side = 0; side < 4; ++side) {
        const Modeller face = ground.turned(up, pi / 2 * static_cast<float>(side));
        face.tube({{half, 0, half}, {half, storeys * storey_m, half}}, 0.05F, gold);
        for (int storey = 0; storey < storeys; ++storey) {
            const float floor = static_cast<float>(storey) * storey_m;
            const float lean = storey % 2 == 0 ? half : -half;
            face.tube({{-lean, floor, half}, {lean, floor + storey_m, half}}, 0.026F, gold * 0.8F);
        }
    }
    ground.box({-0.25F, storeys * storey_m, 0}, {0.75F, 0.07F, 0.46F}, navy, 0.05F);
}

void add_planet(const Modeller& centre) {
    centre.orb({}, Vec3(0.48F), centre.fine() ? 16 : 8, [](const Vec3& position, const Vec3& normal) {
        return gfx::ModelVertex{position, normal, std::abs(normal.y - 0.38F) < 0.2F ? cream : teal};
    });
    for (const float radius : {0.72F, 0.84F})
        centre.turned(z_axis, 0.4F).tube(gfx::circle({}, radius, 24), 0.04F, gold);
}

}  // namespace

void add_rocket(Yard& yard) {
    const Modeller ground = yard.add_prop(view::Corner::rocket);
    add_pad(ground);
    add_ship(ground);
    const Modeller gantry = ground.at({1.95F, 0, -1}, radians(25));
    add_gantry(gantry);
    gantry.tube({up * 4.8F, up * 5.9F}, 0.03F, steel);
    add_planet(yard.add_mover(gantry.at(up * 6.2F), up, 0.5F));
}

}  // namespace recess::app::playground
