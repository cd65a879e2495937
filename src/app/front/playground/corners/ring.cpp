#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/pieces.hpp"

namespace recess::app::playground {
namespace {

constexpr float half_ring_m = 2.1F;

/// One side and the post at its right-hand end.
void add_ring_side(const Modeller& side, const Paint& pad) {
    constexpr int pleats = 12;
    constexpr float half_pleat = half_ring_m / pleats;
    for (int pleat = 0; pleat < pleats; ++pleat) {
        const Paint cloth = pleat % 2 == 0 ? navy : violet;
        const float x = half_pleat * static_cast<float>(2 * pleat + 1) - half_ring_m;
        side.panel({x, 0.3F, half_ring_m}, x_axis * half_pleat, up * 0.3F, cloth);
    }
    constexpr float inset = half_ring_m - 0.16F;
    const Modeller post = side.at({inset, canvas_m, inset});
    post.tube({{}, up * 1.4F}, 0.07F, steel);
    post.box(up * 0.78F, {0.14F, 0.48F, 0.14F}, pad, 0.09F);
    add_ball(post, up * 1.46F, 0.11F, gold);
    float height = canvas_m;
    for (const Paint& rope : {blue, cream, red}) {
        height += 0.38F;
        side.tube(gfx::curve({-inset, height, inset}, {0, height - 0.12F, inset}, {inset, height, inset}, 5),
                  0.042F, rope);
    }
}

void add_platform(const Modeller& ground) {
    constexpr std::array pads{red, cream, blue, cream};
    ground.box(up * (canvas_m - 0.09F), {half_ring_m + 0.08F, 0.09F, half_ring_m + 0.08F}, cream, 0.08F);
    add_star(ground.at(up * (canvas_m + 0.01F)).turned(x_axis, -pi / 2).at(z_axis * -0.16F), 1.3F, gold);
    for (int side = 0; side < 4; ++side)
        add_ring_side(ground.turned(up, pi / 2 * static_cast<float>(side)), pads[side]);
    for (const float step : {0.0F, 1.0F}) {
        const float half_height = 0.24F - 0.12F * step;
        ground.box({-1.1F, half_height, half_ring_m + 0.24F + 0.34F * step}, {0.5F, half_height, 0.18F}, gold,
                   0.05F);
    }
}

void add_paper_lantern(const Modeller& hook, const Paint& paper) {
    Paint lit = paper;
    lit.glow = 0.8F;
    hook.tube({{}, up * -0.3F}, 0.012F, navy);
    hook.orb(up * -0.55F, {0.25F, 0.27F, 0.25F}, lit, hook.fine() ? 8 : 5);
    for (const float height : {-0.33F, -0.85F}) add_drum(hook, up * height, 0.11F, 0.08F, navy);
}

void add_toy_sword(const Modeller& middle) {
    add_slab(middle, {{-0.08F, -0.45F}, {0.08F, -0.45F}, {0.08F, 0.7F}, {0, 0.88F}, {-0.08F, 0.7F}}, 0.022F,
             cream);
    middle.tube({{-0.22F, -0.47F, 0.03F}, {0.22F, -0.47F, 0.03F}}, 0.045F, navy);
    middle.tube({up * -0.5F, up * -0.8F}, 0.04F, red);
}

void add_gate(const Modeller& ground) {
    constexpr float half_span = 1.9F;
    constexpr float beam_m = 4.3F;
    for (const float side : {-1.0F, 1.0F}) {
        ground.tube({x_axis * (side * (half_span + 0.1F)), {side * half_span, beam_m + 0.65F, 0}}, 0.19F,
                    0.16F, red);
        add_drum(ground, x_axis * (side * (half_span + 0.1F)), 0.27F, 0.5F, navy);
        add_paper_lantern(ground.at({side * (half_span + 0.55F), beam_m - 0.1F, 0}), gold);
    }
    ground.box(up * beam_m, {half_span + 0.75F, 0.12F, 0.1F}, red, 0.06F);
    const auto lintel = [](float reach, float lift) {
        return gfx::curve({-reach, beam_m + lift + 0.4F, 0}, up * (beam_m + lift - 0.2F),
                          {reach, beam_m + lift + 0.4F, 0}, 8);
    };
    ground.tube(lintel(half_span + 0.8F, 0.45F), 0.14F, red);
    const gfx::Path ridge = lintel(half_span + 1.1F, 0.72F);
    ground.tube(ridge, 0.16F, navy);
    for (const Vec3& end : {ridge.front(), ridge.back()}) add_ball(ground, end, 0.2F, gold);

    const Modeller gong = ground.at(up * (beam_m - 1.02F));
    upright(gong).lathe({}, {{0, -0.05F}, {0.72F, -0.04F}, {0.7F, 0.04F}, {0.5F, 0.06F}, {0, 0.1F}}, gold,
                        24);
    upright(gong).tube(gfx::circle({}, 0.72F, 24), 0.05F, gold * 0.7F);
    for (const float side : {-1.0F, 1.0F}) {
        gong.tube({{side * 0.35F, 0.62F, 0}, {side * 0.5F, 0.95F, 0}}, 0.02F, cream);
        add_toy_sword(gong.at(z_axis * (0.2F + side * 0.03F)).turned(z_axis, side * radians(42)));
    }
}

}  // namespace

void add_ring(Yard& yard) {
    const Modeller ground = yard.add_prop(view::Corner::ring);
    add_platform(ground);
    add_gate(ground.at(z_axis * -(half_ring_m + 0.6F)));
}

}  // namespace recess::app::playground
