#include "games/hoops/view/animation/acts.hpp"
#include "view/animation/fall.hpp"

namespace recess::hoops::without_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using skeleton::Side;
using view::ArmShape;
namespace face = view::face;
namespace hand = view::hand;

constexpr ArmShape overhead{{0.42F, 1, 0.3F}, {0.08F, 1, 0.22F}, {0, 0, 1}};

/// An act's arm, giving way by `share` to the swing of a run.
void arm_unless_running(Poser& poser, Side side, const ArmShape& shape, const gfx::HandShape& hand,
                        float share) {
    const float running = share * smooth_ramp(0.55F, 0.95F, poser.body.pace());
    poser.arm(side, view::blend(shape, poser.loose_shape(side), running),
              view::blend(hand, hand::fist, 0.8F * running));
}

}  // namespace

void free(Poser& poser) {
    poser.loose_arm(left);
    poser.loose_arm(right);
    poser.posture.face = view::blend(face::easy, face::keen, poser.body.pace());
}

/// One hand up against the shot and one out against the pass, both restless.
void guard(Poser& poser) {
    const float feint = poser.wave(1.3F);
    const ArmShape high{{1, 0.25F + 0.12F * feint, 0.45F}, {0.2F + 0.15F * feint, 1, 0.55F}, {0, -0.3F, 1}};
    const ArmShape wide{
        {0.9F, -0.6F, 0.25F}, {0.9F, -0.1F - 0.2F * feint, 0.65F}, {-0.4F, -0.1F, 1}, radians(-20)};
    const Side raised = poser.cue.variant % 2 == 0 ? left : right;
    poser.bend(degrees(0, 0, (4 + 2 * feint) * skeleton::x_sign(raised)));
    for (const Side side : {left, right}) {
        arm_unless_running(poser, side, side == raised ? high : wide, hand::splayed, 1);
    }
    poser.posture.face = face::keen;
}

void coil(Poser& poser) {
    constexpr ArmShape drawn_back{{0.35F, -0.85F, -0.55F}, {0.2F, -1, 0.15F}, {-1, 0, -0.3F}};
    for (const Side side : {left, right}) arm_unless_running(poser, side, drawn_back, hand::relaxed, 0.5F);
    poser.posture.face = face::intent;
}

/// Shoulder first, with the forearm across the chest.
void dash(Poser& poser) {
    constexpr ArmShape ramming{{0.5F, -0.45F, 0.75F}, {-0.9F, 0.3F, 0.5F}, {0, -0.3F, -1}};
    constexpr ArmShape trailing{{0.45F, -0.45F, -0.8F}, {0.2F, -1, -0.1F}, {-1, 0, 0}};
    poser.bend(degrees(-28, 4, 0));
    poser.arm(left, ramming, hand::fist);
    poser.arm(right, trailing, hand::fist);
    poser.posture.face = face::fierce;
}

void block(Poser& poser) {
    constexpr ArmShape wider{{0.75F, 0.8F, 0.3F}, {0.2F, 1, 0.3F}, {0, 0, 1}};
    poser.bend(degrees(4, -7, -5));
    poser.arm(right, overhead, hand::splayed);
    poser.arm(left, wider, hand::splayed);
    poser.posture.face = view::blend(face::fierce, face::hopeful, 0.5F);
}

void swat(Poser& poser) {
    constexpr ArmShape through{{0.15F, 0.1F, 1}, {-0.3F, -0.25F, 1}, {0, -1, 0}, radians(45)};
    constexpr ArmShape balancing{{1, -0.1F, -0.1F}, {0.6F, 0.6F, 0.4F}, {0, -0.3F, 1}};
    const float swung = smooth_ramp(0, 0.2F, poser.cue.age_s);
    poser.bend(mix(degrees(0, -7, -5), degrees(22, 16, 0), swung));
    poser.arm(right, view::blend(overhead, through, swung), hand::splayed);
    poser.arm(left, view::blend(overhead, balancing, swung), hand::splayed);
    poser.posture.face = face::fierce;
}

/// Both hands make a nest for the ball, in its direction.
void reach(Poser& poser) {
    constexpr view::Touch open{.where = {1, 0, -0.55F}, .fingers = {0.1F, 0.7F, 1}, .elbow = {0.9F, -1, 0}};
    const skeleton::Tilt toward = poser.toward_ball;
    poser.bend({.turn = 0.55F * toward.turn, .bow = std::max(0.6F * toward.bow, 0.15F * toward.bow)});
    const skeleton::Quat facing = skeleton::rotation_of(toward);
    const skeleton::Placement nest{poser.collar() + facing * Vec3{0, -0.05F, 0.6F}, facing};
    poser.posture.prop = nest.position;
    for (const Side side : {left, right}) {
        poser.touch(side, nest, open, 0.03F);
        poser.posture.hands[side] = view::blend(hand::splayed, hand::cupped, 0.4F);
    }
    poser.posture.face = face::hopeful;
}

void call(Poser& poser) {
    const float wag = poser.wave(2.8F);
    poser.bend(degrees(0, -4, 6));
    poser.arm(left, {{0.55F + 0.1F * wag, 1, 0.15F}, {0.2F + 0.4F * wag, 1, 0.1F}, {0, 0, 1}}, hand::splayed);
    poser.loose_arm(right);
    poser.posture.face = face::shouting;
    poser.posture.face.mouth_open = 0.65F + 0.3F * poser.wave(3.5F);
}

void down(Poser& poser) {
    poser.posture = view::fallen(poser.rig, poser.cue.progress);
}

void triumph(Poser& poser) {
    constexpr ArmShape victory{{0.65F, 1, 0.1F}, {0.3F, 1, 0.1F}, {-0.4F, 0, 1}};
    constexpr ArmShape flexed{{1, 0.12F, 0.15F}, {-0.1F, 1, 0.15F}, {-1, 0, 0.3F}, radians(20)};
    constexpr float beats_per_s = 2.1F;
    const float beat = std::abs(poser.wave(beats_per_s / 2));  // Bounces like a ball.
    const float pump = smooth_ramp(0, 1, beat);
    const float still = smooth_ramp(0.3F, 0.05F, poser.body.pace());
    poser.posture.face = face::joyful;
    switch (poser.cue.variant % 3) {
        case 0:  // Jumps for joy.
            poser.bend(degrees(0, -9 * pump, 0));
            poser.posture.stance.pelvis.y -= 0.1F * still * smooth_ramp(0.7F, 0, beat);
            poser.posture.leap.y = poser.viewpoint ? 0 : 0.2F * still * ramp(0.45F, 1, beat);
            poser.arms(view::blend(flexed, victory, 0.35F + 0.65F * pump), hand::fist);
            break;
        case 1:  // Number one.
            poser.bend(degrees(8, -8, -5 - 3 * pump));
            poser.posture.stance.pelvis.y -= 0.04F * (1 - pump);
            poser.arm(right, view::blend(flexed, victory, 0.6F + 0.4F * pump), hand::pointing);
            arm_unless_running(poser, left, {{0.6F, -0.8F, -0.2F}, {0.1F, 0.3F, 1}, {-1, 0.5F, 0}},
                               hand::fist, 1);
            break;
        default:  // Shows off each arm in turn.
            poser.bend(degrees(16 * poser.wave(0.8F), -6, 4 * poser.wave(0.8F)));
            poser.posture.stance.pelvis.y -= 0.06F * still * (2 - pump);
            poser.arms(view::blend(flexed, victory, 0.15F * pump), hand::fist);
            poser.posture.face.brow_frown = 0.6F;
    }
    poser.posture.stance.head.bow -= radians(10);
}

void applaud(Poser& poser) {
    constexpr view::Touch palm_to_palm{.where = {1, 0, 0}, .fingers = {0, 1, 0.8F}, .elbow = {1, -1, 0}};
    const float apart = std::abs(poser.wave(1.7F));
    poser.bend(degrees(0, -3, 0));
    poser.posture.stance.pelvis.y -= 0.02F * (1 - apart);
    const skeleton::Placement between{poser.collar() + Vec3{0, 0.02F, 0.38F}};
    for (const Side side : {left, right}) {
        poser.posture.stance.arms[side] = view::touching(between, 0.13F * apart, side, palm_to_palm);
        poser.posture.hands[side] = view::blend(hand::splayed, hand::relaxed, 0.5F);
    }
    poser.posture.face = view::blend(face::easy, face::joyful, 0.75F);
}

/// The head hangs and shakes, over limp arms or hands on hips.
void sulk(Poser& poser) {
    constexpr ArmShape limp{{0.25F, -1, 0.3F}, {0.1F, -1, 0.5F}, {-0.6F, 0, -1}, radians(10)};
    constexpr ArmShape akimbo{{0.8F, -0.7F, -0.2F}, {-0.6F, -0.75F, 0.35F}, {-0.2F, 0, -1}, radians(25)};
    const bool slumped = poser.cue.variant % 2 == 0;
    poser.bend(degrees(0, slumped ? 24 : 10, 0));
    for (const Side side : {left, right}) {
        arm_unless_running(poser, side, slumped ? limp : akimbo, slumped ? hand::relaxed : hand::fist, 0.7F);
    }
    poser.posture.stance.head = poser.posture.stance.head + degrees(18 * poser.wave(0.9F), 32, 0);
    poser.posture.face = face::glum;
}

}  // namespace recess::hoops::without_ball
