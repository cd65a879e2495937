#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

void add_log(const Modeller& frame, const Vec3& from, const Vec3& to, float radius) {
    frame.tube({from, to}, radius, bark);
    for (const Vec3& end : {from, to}) add_ball(frame, end, radius, timber);
}

void add_arch(Yard& yard, const Modeller& ground) {
    constexpr float half_span = 1.35F;
    constexpr float beam_m = 3;
    for (const float side : {-1.0F, 1.0F}) {
        add_log(ground, x_axis * (side * (half_span + 0.08F)), {side * half_span, beam_m + 0.35F, 0}, 0.15F);
        ground.tube({{side * half_span, beam_m - 0.7F, 0}, {side * (half_span - 0.6F), beam_m, 0}}, 0.07F,
                    bark);
        ground.orb({side * (half_span + 0.3F), 0.1F, 0.3F}, {0.42F, 0.32F, 0.36F}, steel,
                   ground.fine() ? 6 : 4);
    }
    add_log(ground, {-half_span - 0.45F, beam_m - 0.04F, 0.1F}, {half_span + 0.45F, beam_m + 0.05F, 0.1F},
            0.13F);
    hang_sign(yard, ground.at({0, beam_m, 0.3F}).turned(z_axis, 0.03F), "TRAIL", {1.9F, 0.62F}, 0x3F9A68,
              timber);
}

void add_signpost(const Modeller& ground) {
    add_log(ground, {}, up * 2.0F, 0.07F);
    float height = 1.75F;
    float yaw = 0.2F;
    for (const Paint& paint : {gold, teal, red}) {
        add_slab(ground.at({0, height, 0.09F}, yaw),
                 {{-0.35F, -0.11F}, {0.4F, -0.11F}, {0.58F, 0}, {0.4F, 0.11F}, {-0.35F, 0.11F}}, 0.025F,
                 paint);
        height -= 0.34F;
        yaw += pi - 0.3F;
    }
}

void add_pine(const Modeller& ground) {
    ground.tube({{}, up * 0.7F}, 0.13F, bark);
    for (const float tier : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const float radius = 0.95F - 0.19F * tier;
        ground.lathe(up * (0.55F + 0.58F * tier),
                     {{0, 0.15F}, {radius, 0}, {radius * 0.92F, 0.14F}, {radius * 0.4F, 0.62F}, {0, 1.1F}},
                     gfx::paint(0x3C9470, 0.14F) * (0.8F + 0.14F * tier), ground.fine() ? 18 : 10);
    }
}

void add_balloon(const Modeller& knot, const Vec3& centre, const Paint& paint) {
    knot.tube({{}, centre}, 0.009F, cream);
    knot.orb(centre, {0.25F, 0.3F, 0.25F}, paint, knot.fine() ? 10 : 5);
}

/// Its lawn is at the origin.
void add_island(const Modeller& lawn, float radius, int first_colour) {
    const Modeller sized = lawn.scaled(radius);
    const int sides = lawn.fine() ? 20 : 12;
    sized.lathe({}, {{0, -1.15F}, {0.3F, -0.85F}, {0.42F, -0.6F}, {0.78F, -0.42F}, {0.9F, -0.15F}},
                timber * 0.75F, 7);
    sized.lathe({}, {{0.85F, -0.22F}, {1, -0.17F}, {1.03F, -0.08F}, {0.94F, 0}, {0, 0.04F}},
                gfx::paint(0x84CC5C, 0.25F), sides);
    const Modeller knot = lawn.at(x_axis * (-0.55F * radius));
    add_balloon(knot, {-0.25F, 1.15F, 0}, crayons[first_colour]);
    add_balloon(knot, {0.17F, 1.4F, -0.1F}, crayons[first_colour + 1]);
}

}  // namespace

void add_trail_head(Yard& yard) {
    const Modeller ground = yard.add_prop(view::Corner::trail_head);
    add_arch(yard, ground);
    add_signpost(ground.at({-2.15F, 0, 1}));
    add_pine(ground.at({2.6F, 0, -0.7F}).scaled(1.15F));
    add_pine(ground.at({-2.5F, 0, -1.4F}).scaled(0.85F));
    for (const float step : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const Vec3 foot{0.55F * sine(step * 2.1F - 1), 0, 0.6F - 0.9F * step};
        add_drum(ground, foot, 0.36F, 0.16F + 0.32F * step, bark);
        add_drum(ground, foot + up * (0.16F + 0.32F * step), 0.33F, 0.04F, timber);
    }

    constexpr float bob_m = 0.09F;
    add_island(yard.add_mover(ground.at({-1.9F, 4, -1.4F}), up, 0, bob_m), 0.6F, 2);
    const Modeller goal = yard.add_mover(ground.at({0.7F, 4.85F, -2}), up, 0, bob_m);
    add_island(goal, 1, 0);
    add_flag(goal.at(x_axis * 0.25F), 1.35F, 0.85F, gold);
}

}  // namespace recess::app::playground
