#include "games/hoops/view/animation/acts.hpp"
#include "view/animation/emotes.hpp"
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

}  // namespace

void free(Poser& poser) {
    emote(view::Emote::none, poser);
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
        poser.arm_unless_running(side, side == raised ? high : wide, hand::splayed);
    }
    poser.posture.face = face::keen;
}

void coil(Poser& poser) {
    constexpr ArmShape drawn_back{{0.35F, -0.85F, -0.55F}, {0.2F, -1, 0.15F}, {-1, 0, -0.3F}};
    for (const Side side : {left, right}) poser.arm_unless_running(side, drawn_back, hand::relaxed, 0.5F);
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
    emote(view::Emote::wave, poser);
    poser.posture.face = face::shouting;
    poser.posture.face.mouth_open = 0.65F + 0.3F * poser.wave(3.5F);
}

void down(Poser& poser) {
    poser.posture = view::fallen(poser.rig, poser.cue.progress);
}

void triumph(Poser& poser) {
    emote(view::celebrations[poser.cue.variant % view::celebrations.size()], poser);
}

void applaud(Poser& poser) {
    emote(view::Emote::clap, poser);
}

void sulk(Poser& poser) {
    emote(view::dejections[poser.cue.variant % view::dejections.size()], poser);
}

}  // namespace recess::hoops::without_ball
