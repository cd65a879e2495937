#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"
#include "gfx/scenery/furniture.hpp"

namespace recess::app::playground {
namespace {

/// Gears mesh when their teeth are the same size, so the count gives the radius.
constexpr float gear_m_per_tooth = 0.045F;

void add_gear(Yard& yard, const Modeller& axle, int teeth, float way, const Paint& paint) {
    constexpr float teeth_per_s = 0.7F;
    const float radius = gear_m_per_tooth * static_cast<float>(teeth);
    const Modeller wheel =
        yard.add_mover(axle, z_axis, way * 2 * pi * teeth_per_s / static_cast<float>(teeth));
    add_drum(upright(wheel), up * -0.06F, radius - 0.06F, 0.13F, paint);
    add_drum(upright(wheel), {}, radius * 0.3F, 0.12F, navy);
    upright(wheel).tube(gfx::circle(up * 0.07F, radius * 0.6F, 16), 0.016F, paint * 0.6F);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        wheel.turned(z_axis, 2 * pi * fraction(tooth, teeth))
            .box(x_axis * (radius - 0.02F), {0.1F, 0.062F, 0.06F}, paint, 0.05F);
    }
}

void add_workbench(const Modeller& ground) {
    constexpr float top_m = 0.85F;
    ground.box(up * (top_m - 0.05F), {0.8F, 0.055F, 0.32F}, timber, 0.05F);
    for (const float x : {-0.68F, 0.68F}) {
        for (const float z : {-0.24F, 0.24F}) ground.tube({{x, 0, z}, {x, top_m - 0.1F, z}}, 0.05F, bark);
    }
    const Modeller toolbox = ground.at({-0.35F, top_m, 0}, 0.2F);
    toolbox.box(up * 0.12F, {0.28F, 0.12F, 0.13F}, red, 0.05F);
    toolbox.tube(gfx::curve({-0.13F, 0.23F, 0}, up * 0.45F, {0.13F, 0.23F, 0}, 5), 0.018F, navy);
    for (int pot = 0; pot < 3; ++pot) {
        const Vec3 foot = Vec3{0.24F, top_m, 0} +
                          (pot < 2 ? x_axis * (0.27F * static_cast<float>(pot)) : Vec3{0.13F, 0.22F, 0});
        add_drum(ground, foot, 0.11F, 0.22F, steel);
        add_drum(ground, foot + up * 0.04F, 0.116F, 0.13F, crayons[pot + 1]);
    }
}

void add_shed_door(const Modeller& sill) {
    constexpr Vec2 half{0.46F, 0.92F};
    const Modeller middle = sill.at({0, half.y, 0.02F});
    middle.box({}, {half, 0.05F}, red, 0.05F);
    const Modeller braces = middle.at(z_axis * 0.06F);
    braces.tube(gfx::rounded_rectangle({}, half, 0.04F), 0.042F, cream);
    for (const float x : {-half.x, half.x}) braces.tube({{x, -half.y, 0}, {-x, half.y, 0}}, 0.035F, cream);
}

}  // namespace

void add_workshop(Yard& yard) {
    constexpr Vec3 shed{3.5F, 2.6F, 2.6F};
    const Modeller ground = yard.add_prop(view::Corner::workshop);
    add_hut(ground, shed, gfx::paint(0xF4C868, 0.22F), blue, yard.random);
    const Modeller wall = ground.at(z_axis * (shed.z / 2));
    add_shed_door(wall.at(x_axis * -0.85F));
    add_window(wall.at({0.75F, 1.55F, 0}), {0.5F, 0.32F});
    hang_sign(yard, wall.at({0, 2.26F, 0.1F}), "WORKSHOP", {2.3F, 0.44F}, 0x2C3468, cream);
    add_gear(yard, wall.at({-0.42F, 3.25F, 0.48F}), 12, 1, red);
    add_gear(yard, wall.at({0.5F, 3.25F, 0.48F}), 7, -1, teal);
    add_workbench(wall.at({0.8F, 0, 0.5F}));

    for (const float tyre : {0.0F, 1.0F, 2.0F}) {
        wall.tube(gfx::circle({-1.85F + 0.04F * tyre, 0.13F + 0.25F * tyre, 0.9F}, 0.3F, 12), 0.13F,
                  tyre == 1 ? teal : navy);
    }
    gfx::add_traffic_cone(wall.at({1.7F, 0, 1.5F}).scaled(1.5F));
}

}  // namespace recess::app::playground
