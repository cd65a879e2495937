#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops::with_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using skeleton::Side;
using view::ArmShape;
using view::Touch;
namespace hand = view::hand;

enum class DunkStyle : std::uint8_t { tomahawk, two_handed, windmill };

DunkStyle dunk_style(const Poser& poser) {
    return static_cast<DunkStyle>(poser.cue.variant % 3);
}

/// A dunker is drawn higher than the rules have them, whose reach is longer than these arms.
constexpr Vec3 dunk_leap{0.05F, 0.45F, 0.08F};

constexpr Touch over_the_ring{.where = {0.1F, 0.3F, -1}, .fingers = {0, 1, 0.4F}, .elbow = {1, -0.3F, 0}};
constexpr ArmShape wide_for_balance{{1, -0.1F, 0.3F}, {0.8F, 0.4F, 0.5F}, {0, -1, 0.4F}};

/// The ball is cocked behind the head, and whipped over it.
void tomahawk(Poser& poser, float whip) {
    constexpr Touch cocked{.where = {0.2F, -0.7F, -0.6F}, .fingers = {0, 0.6F, -1}, .elbow = {1, 0.2F, 0.5F}};
    poser.bend(mix(degrees(-30, -22, -6), degrees(16, 14, -8), whip));
    const Vec3 behind = poser.collar() + Vec3{-0.42F, 0.62F, -0.36F};
    poser.posture.prop = mix(behind, dunk_spot(poser), whip) + up * (1.3F * whip * (1 - whip));
    poser.touch(right, {poser.posture.prop}, view::blend(cocked, over_the_ring, whip));
    poser.arm(left, wide_for_balance, hand::splayed);
}

void two_handed(Poser& poser, float whip) {
    constexpr Touch cocked{.where = {1, -0.5F, 0}, .fingers = {0, 1, -0.5F}, .elbow = {1, 0, 0.5F}};
    constexpr Touch over{.where = {1, 0.1F, -0.7F}, .fingers = {0, 0.8F, 1}, .elbow = {1, -0.3F, 0}};
    poser.bend(mix(degrees(0, -26, 0), degrees(0, 14, 0), whip));
    const Vec3 spot = mix(poser.collar() + Vec3{0, 0.7F, -0.22F}, dunk_spot(poser), whip);
    const Touch both = view::blend(cocked, over, whip);
    poser.hold({spot + up * (0.9F * whip * (1 - whip))}, both, both);
}

/// The arm goes round from the hip, out to the side and over the top.
void windmill(Poser& poser, float whip) {
    constexpr float arm_and_ball_m = 0.7F;
    const float round = mix(radians(35), radians(160), smooth_ramp(0.1F, 0.8F, poser.cue.progress));
    const Vec3 out = direction_of({std::sin(round), -std::cos(round), -0.2F});
    const Touch cradling{.where = -out + Vec3{0, 0, -0.9F}, .fingers = out, .elbow = {0.3F, -0.3F, -1}};
    poser.bend(mix(degrees(-20, -10, -12 * out.y), degrees(16, 14, -8), whip));
    const Vec3 shoulder = trunk_joint(poser.rig, poser.posture.stance, skeleton::right_upper_arm);
    poser.posture.prop = mix(shoulder + view::mirrored(right, out) * arm_and_ball_m, dunk_spot(poser), whip);
    poser.touch(right, {poser.posture.prop}, view::blend(cradling, over_the_ring, whip));
    poser.arm(left, wide_for_balance, hand::splayed);
}

}  // namespace

void dunk(Poser& poser) {
    const float whip = dunk_whip(poser.cue.progress);
    poser.posture.leap = dunk_leap * smooth_ramp(0, 0.6F, poser.cue.progress);
    poser.shift({0, 0, 0.1F * (1 - whip)});
    switch (dunk_style(poser)) {
        case DunkStyle::tomahawk: tomahawk(poser, whip); break;
        case DunkStyle::two_handed: two_handed(poser, whip); break;
        case DunkStyle::windmill: windmill(poser, whip); break;
    }
    poser.posture.face = view::face::fierce;
}

/// The dunker swings from the ring for a moment, and then catches up with the rules' fall.
void slam(Poser& poser) {
    constexpr float ring_radius = 0.3F;
    constexpr ArmShape roaring{{0.9F, -0.55F, -0.1F}, {0.35F, 0.1F, 1}, {-0.6F, 0.8F, 0}, radians(15)};
    constexpr Touch hooked{.where = {0, 0.6F, -1}, .fingers = {0, 1, 0.6F}, .elbow = {1, -0.4F, 0}};
    const float age_s = poser.cue.age_s;
    const float sunk = smooth_ramp(0, 0.16F, age_s);
    const float hanging = smooth_ramp(0.42F, 0.18F, age_s);
    const Vec3 grip = mix(Vec3{-0.05F, 1.5F, 0.32F},
                          Vec3{-0.05F, 1.9F + poser.rig.joints[skeleton::pelvis].y - 0.94F, 0.24F}, sunk);
    const Vec3 rim = poser.interest - Vec3{0, 0, ring_radius};
    const Vec3 hang = limit_length(rim - grip, 0.8F);
    poser.posture.leap = poser.from_inside ? dunk_leap * smooth_ramp(0.42F, 0, age_s) : hang * hanging;
    poser.bend(mix(degrees(8, 16, -4), degrees(0, -12, 0), sunk) * hanging +
               degrees(0, 10, 0) * (1 - hanging));
    poser.nod(degrees(0, -14 * sunk, 0));

    const bool both = dunk_style(poser) == DunkStyle::two_handed;
    for (const Side side : {left, right}) {
        poser.arm(side, roaring, hand::fist);
        if (side == left && !both) continue;
        const skeleton::Limb on_ring = touching({grip + view::mirrored(side, {0.2F, 0, 0})}, 0, side, hooked);
        skeleton::Limb& arm = poser.posture.stance.arms[side];
        arm = shifted(arm, arm, on_ring, smooth_ramp(0.5F, 0.2F, age_s));
    }
    poser.posture.face = view::face::roaring;
}

}  // namespace recess::hoops::with_ball
