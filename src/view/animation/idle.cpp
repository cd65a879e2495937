#include "view/animation/idle.hpp"

#include <array>

namespace recess::view {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;

/// What a fidget does to someone standing, at its height.
struct Fidget {
    Vec3 shift{};
    skeleton::Tilt bend;
    skeleton::Tilt nod;
    std::array<ArmShape, 2> arms;
    gfx::HandShape hand = hand::relaxed;
    gfx::Face face = face::easy;
};

float cycling(float hertz, float time_s) {
    return std::sin(2 * pi * hertz * time_s);
}

Fidget wait_akimbo(float time_s) {
    const float sway = cycling(0.35F, time_s);
    return {.shift = {0.06F * sway, 0.01F, 0.02F},
            .bend = degrees(0, -6, 5 * sway),
            .nod = degrees(0, 0, -6 * sway),
            .arms = {arm::akimbo, arm::akimbo},
            .hand = hand::fist};
}

Fidget shake_out(float time_s) {
    const float hop = cycling(2.4F, time_s);
    const float rock = cycling(1.2F, time_s);
    const auto shaken = [&](float sign) {
        const float shake = sign * cycling(4.8F, time_s);
        return ArmShape{{0.5F, -1, 0}, {0.45F, -1, 0.35F + 0.2F * shake}, {-0.6F, 0, -1}, 0.5F * shake};
    };
    return {.shift = {0.05F * rock, 0.03F * hop - 0.02F, 0},
            .bend = degrees(5 * rock, 0, 3 * rock),
            .nod = degrees(0, 0, 12 * rock),
            .arms = {shaken(1), shaken(-1)},
            .face = face::keen};
}

Fidget stretch(float time_s) {
    constexpr ArmShape overhead{{0.6F, 1, 0.05F}, {-0.3F, 1, 0.1F}, {-0.5F, 0.3F, 0.6F}, radians(15)};
    const float reach = 1 + 0.2F * cycling(0.9F, time_s);
    return {.shift = {0.06F * reach, 0.01F, 0},
            .bend = degrees(0, -7, 17 * reach),
            .nod = degrees(0, -6, 17 * reach),
            .arms = {overhead, arm::akimbo},
            .face = {.lids = 0.9F, .brow_raise = 0.7F, .smile = 0.2F, .mouth_open = 0.5F}};
}

Fidget shadow_box(float time_s) {
    constexpr ArmShape guard{{0.55F, -0.8F, 0.35F}, {0.05F, 0.65F, 0.8F}, {-1, 0, 0}};
    constexpr ArmShape jab{{0.35F, -0.3F, 0.9F}, {0, 0.25F, 1}, {-0.7F, -0.7F, 0}};
    const float turn = cycling(1.3F, time_s);
    return {.shift = {0.03F * turn, 0.025F * cycling(2.6F, time_s) - 0.05F, 0},
            .bend = degrees(-16 * turn, 6, 0),
            .arms = {blend(guard, jab, square(std::max(turn, 0.0F))),
                     blend(guard, jab, square(std::min(turn, 0.0F)))},
            .hand = hand::fist,
            .face = face::smug};
}

constexpr std::array fidgets{shake_out, wait_akimbo, stretch, wait_akimbo, shadow_box};

}  // namespace

void idle(Poser& poser) {
    constexpr float turn_s = 5;
    const float clock_s = poser.body.clock_s();
    const float into_s = std::fmod(clock_s, turn_s);
    const Fidget fidget = fidgets[static_cast<std::size_t>(clock_s / turn_s) % fidgets.size()](into_s);
    const float amount = poser.from_inside ? 0
                                           : poser.body.restfulness() * smooth_ramp(0.9F, 1.5F, into_s) *
                                                 smooth_ramp(4.2F, 3.6F, into_s);
    poser.shift(fidget.shift * amount);
    poser.bend(fidget.bend * amount);
    poser.nod(fidget.nod * amount);
    const gfx::HandShape loose_hand = blend(hand::relaxed, hand::fist, 0.85F * poser.body.pace());
    for (const skeleton::Side side : {left, right}) {
        poser.arm(side, blend(poser.loose_shape(side), fidget.arms[side], amount),
                  blend(loose_hand, fidget.hand, amount));
    }
    poser.posture.face = blend(blend(face::easy, face::keen, poser.body.pace()), fidget.face, amount);
}

ArmShape leaping_arm(const Poser& poser, skeleton::Side side) {
    constexpr ArmShape driving{{0.45F, 0.25F, 0.9F}, {0.15F, 1, 0.35F}, {-1, 0, 0.2F}};
    constexpr ArmShape trailing{{0.65F, -0.45F, -0.65F}, {0.45F, -0.8F, 0.3F}, {-1, 0, 0}};
    constexpr ArmShape spread{{1, 0.2F, -0.05F}, {0.8F, 0.5F, 0.45F}, {0, -1, 0.3F}, radians(20)};
    // On the run, one arm drives against the lifted knee.
    const ArmShape rising = blend(driving, trailing, side == left ? poser.body.pace() : 0);
    return blend(rising, spread, smooth_ramp(1.5F, -3.5F, poser.body.climb()));
}

}  // namespace recess::view
