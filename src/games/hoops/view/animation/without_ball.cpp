#include "games/hoops/view/animation/acts.hpp"
#include "view/animation/emotes.hpp"
#include "view/animation/fall.hpp"
#include "view/animation/idle.hpp"

namespace recess::hoops::without_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using skeleton::Side;
using view::ArmShape;
namespace face = view::face;
namespace hand = view::hand;

constexpr ArmShape overhead{{0.45F, 1, 0.25F}, {0.15F, 1, 0.4F}, {0, 0, 1}, radians(-15)};

/// `raised`, brought down in front of the face by as much as the ball is coming that way.
ArmShape barring(const Poser& poser, const ArmShape& raised) {
    constexpr ArmShape ahead{{0.25F, 0.55F, 0.8F}, {-0.1F, 0.65F, 0.75F}, {0, -0.5F, 1}, radians(-25)};
    const float elevation = -poser.toward_ball.bow;
    const float at_face =
        smooth_ramp(radians(-15), radians(15), elevation) * smooth_ramp(radians(65), radians(40), elevation);
    return view::blend(raised, ahead, at_face);
}

}  // namespace

void free(Poser& poser) {
    idle(poser);
}

void hope(Poser& poser) {
    constexpr ArmShape willing{{0.65F, -0.75F, 0.2F}, {0.15F, 0.8F, 0.65F}, {-1, 0, -0.2F}};
    for (const Side side : {left, right}) {
        poser.arm_unless_running(side, poser.from_inside ? poser.loose_shape(side) : willing, hand::fist);
    }
    poser.posture.face = face::hopeful;
}

void dread(Poser& poser) {
    idle(poser);
    poser.posture.face = face::worried;
}

void leap(Poser& poser) {
    const float falling = smooth_ramp(3, -4, poser.body.climb());
    poser.bend(mix(degrees(12 * poser.body.pace(), -8, 0), degrees(0, 12, 0), falling));
    for (const Side side : {left, right}) {
        poser.arm(side, poser.from_inside ? poser.loose_shape(side) : leaping_arm(poser, side),
                  view::blend(hand::fist, hand::splayed, falling));
    }
    poser.posture.face = view::blend(face::keen, face::hopeful, falling);
}

/// One hand up against the shot and one out against the pass, both restless.
void guard(Poser& poser) {
    const float feint = poser.wave(1.5F);
    const ArmShape high{{1, 0.4F + 0.3F * feint, 0.45F}, {0.25F - 0.35F * feint, 1, 0.55F}, {0, -0.3F, 1}};
    const ArmShape wide{
        {0.9F, -0.6F, 0.25F}, {0.9F, -0.1F - 0.4F * feint, 0.65F}, {-0.4F, -0.1F, 1}, radians(-20)};
    const Side raised = poser.cue.variant % 2 == 0 ? left : right;
    poser.shift({0.05F * poser.wave(0.75F) * poser.stillness(), 0, 0});
    poser.bend(degrees(0, 0, (4 + 4 * feint) * skeleton::x_sign(raised)));
    for (const Side side : {left, right}) {
        poser.arm_unless_running(side, side == raised ? high : wide, hand::splayed);
    }
    poser.posture.face = face::keen;
}

void coil(Poser& poser) {
    constexpr ArmShape drawn_back{{0.4F, -0.6F, -0.9F}, {0.3F, -0.85F, -0.5F}, {-1, 0, -0.3F}};
    poser.bend(degrees(0, 6, 0));
    for (const Side side : {left, right}) poser.arm_unless_running(side, drawn_back, hand::relaxed, 0.5F);
    poser.posture.face = face::intent;
}

/// Shoulder first, with the forearm across the chest.
void dash(Poser& poser) {
    constexpr ArmShape ramming{{0.5F, -0.45F, 0.75F}, {-0.9F, 0.3F, 0.5F}, {0, -0.3F, -1}};
    constexpr ArmShape trailing{{0.45F, -0.45F, -0.8F}, {0.2F, -1, -0.1F}, {-1, 0, 0}};
    poser.bend(degrees(-36, 4, 0));
    poser.arm(left, ramming, hand::fist);
    poser.arm(right, trailing, hand::fist);
    poser.posture.face = face::fierce;
}

/// Stretched at the ball on the way up. On the way down, the arms open for the landing.
void block(Poser& poser) {
    constexpr ArmShape wider{{0.65F, 1, 0.25F}, {0.3F, 1, 0.4F}, {0, 0, 1}};
    const float falling = smooth_ramp(-1.5F, -5, poser.body.climb());
    const skeleton::Tilt at_ball{.turn = 0.3F * poser.toward_ball.turn,
                                 .lean = -0.2F * poser.toward_ball.turn};
    poser.shift({0, 0, 0.06F * (1 - falling)});
    poser.bend(mix(degrees(12, -3, -6) + at_ball, degrees(0, 10, 0), falling));
    poser.arm(right, view::blend(barring(poser, overhead), leaping_arm(poser, right), falling),
              hand::splayed);
    poser.arm(left, view::blend(barring(poser, wider), leaping_arm(poser, left), falling), hand::splayed);
    for (const Side side : {left, right}) poser.stretch(side, 0.04F * (1 - falling));
    poser.posture.face = view::blend(face::fierce, face::hopeful, 0.5F);
}

void swat(Poser& poser) {
    constexpr ArmShape through{{0.15F, 0.1F, 1}, {-0.3F, -0.25F, 1}, {0, -1, 0}, radians(45)};
    constexpr ArmShape balancing{{1, -0.1F, -0.1F}, {0.6F, 0.6F, 0.4F}, {0, -0.3F, 1}};
    const float swung = smooth_ramp(-0.04F, 0.13F, poser.cue.age_s);
    poser.bend(mix(degrees(0, -7, -5), degrees(30, 26, 4), swung));
    poser.arm(right, view::blend(barring(poser, overhead), through, swung), hand::splayed);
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
    poser.posture = view::fallen(poser.rig, poser.cue.progress, poser.cue.fall);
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
