// Everyone is right-handed, so a ball on the strong side has a negative x.

#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops::with_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using view::ArmShape;
using view::Touch;
namespace face = view::face;
namespace hand = view::hand;

constexpr Touch at_side{.where = {1, 0, -0.3F}, .fingers = {0, 0.45F, 1}, .elbow = {1, -0.6F, -0.4F}};

/// A dunker is drawn higher than the rules have them, whose reach is longer than these arms.
constexpr Vec3 dunk_leap{0.08F, 0.42F, 0.06F};

}  // namespace

void bounce_from(Poser& poser, const Vec3& top) {
    // Half a parabola down and half up. The ball lands a little ahead of where it left the hand.
    const float fallen = square(1 - std::abs(2 * poser.cue.progress - 1));
    const Vec3 floor{top.x - 0.03F, poser.ball_radius, top.z + 0.08F};
    poser.posture.prop = mix(top, floor, fallen);

    // The hand rides the ball for the top of its travel, pushes through with the wrist, and waits there.
    constexpr float stroke = 0.2F;
    const float travel = top.y - floor.y;
    const float followed = stroke * std::tanh(fallen * travel / stroke);
    const float push = std::sin(2 * pi * (poser.cue.progress - 0.08F));
    const Touch on_top{
        .where = {0.12F, 1, -0.2F + 0.35F * push}, .fingers = {-0.1F, 0, 1}, .elbow = {0.7F, 0, -1}};
    poser.touch(right, {mix(top, floor, followed / travel)}, on_top);
    poser.posture.hands[right] = view::blend(hand::cupped, hand::splayed, 0.6F * followed / stroke);
}

void dribble(Poser& poser) {
    constexpr ArmShape warding{{0.85F, -0.6F, 0.15F}, {0.3F, -0.25F, 1}, {0.2F, -1, 0}, radians(-15)};
    const float pace = poser.body.pace();
    const float beat = -std::cos(2 * pi * (poser.cue.progress + 0.1F));
    poser.bend(degrees(-12, 3 + 2 * beat, 3 + 2 * beat));
    const Vec3 shoulder = trunk_joint(poser.rig, poser.posture.stance, skeleton::right_upper_arm);
    const float width = -poser.rig.joints[skeleton::right_upper_arm].x;
    const Vec3 lead = poser.body.lean() * 0.5F;
    bounce_from(poser, Vec3{-0.22F - width, mix(0.8F, shoulder.y - 0.4F, 0.5F), 0.36F + 0.08F * pace} + lead);
    poser.arm(left, view::blend(warding, poser.loose_shape(left), 0.8F * pace),
              view::blend(hand::splayed, hand::fist, 0.7F * pace));
    poser.posture.face = face::keen;
}

void hold(Poser& poser) {
    poser.bend(degrees(-16, 2, 0));
    poser.hold({poser.collar() + Vec3{-0.15F, -0.1F, 0.38F}}, at_side, at_side);
    poser.posture.face = face::keen;
}

void aim(Poser& poser) {
    constexpr Touch guiding{.where = {1, 0, -0.15F}, .fingers = {0, 0.8F, 0.8F}, .elbow = {0.7F, -1, 0}};
    constexpr Touch behind{
        .where = {0.6F, 0.05F, -0.8F}, .fingers = {0, 1, 0.3F}, .elbow = {0.7F, -1, -0.3F}};
    poser.bend(degrees(-10, 0, 0));
    poser.hold({poser.collar() + Vec3{-0.16F, 0.02F, 0.42F}}, guiding, behind);
    poser.posture.face = face::intent;
}

/// The ball goes up over the head, where it breaks the outline from any side, and draws back as power
/// builds.
void charge(Poser& poser) {
    constexpr Touch guiding{.where = {1, -0.3F, 0}, .fingers = {-0.2F, 1, 0}, .elbow = {1, -0.5F, 0.2F}};
    constexpr Touch beneath{
        .where = {0.6F, -0.5F, -0.6F}, .fingers = {-0.3F, 0.8F, -0.6F}, .elbow = {1, -0.6F, 0.4F}};
    const float drawn = smooth_ramp(0, 0.8F, poser.cue.progress);
    poser.bend(degrees(0, -4 - 5 * drawn, 0));
    poser.hold({poser.collar() + mix(Vec3{-0.05F, 0.58F, 0.36F}, Vec3{-0.06F, 0.66F, 0.24F}, drawn)}, guiding,
               beneath);

    poser.posture.face = face::intent;
}

void shoot(Poser& poser) {
    constexpr ArmShape extended{{0.28F, 1, 0.5F}, {0.04F, 1, 0.55F}, {0, -0.3F, 1}, radians(-45)};
    constexpr ArmShape gooseneck{{0.26F, 1, 0.6F}, {0.04F, 1, 0.72F}, {0, -0.5F, 1}, radians(80)};
    constexpr ArmShape guiding{{0.6F, 0.2F, 1}, {0, 1, 0.6F}, {-1, 0, 0.2F}};
    constexpr ArmShape falling_away{{0.6F, -0.45F, 0.8F}, {0, 0.6F, 0.9F}, {-1, -0.2F, 0.3F}};
    const float flick = smooth_ramp(0.03F, 0.17F, poser.cue.age_s);
    poser.bend(degrees(8, -5, -3));
    poser.arm(right, view::blend(extended, gooseneck, flick),
              view::blend(hand::splayed, hand::drooping, flick));
    poser.arm(left, view::blend(guiding, falling_away, smooth_ramp(0.05F, 0.5F, poser.cue.age_s)),
              hand::splayed);
    poser.posture.face = face::hopeful;
}

void wind_up(Poser& poser) {
    const float drawn = smooth_ramp(0, 1, poser.cue.progress);
    poser.bend(degrees(-14 * drawn, -4 * drawn, 0));
    poser.hold({poser.collar() + Vec3{-0.08F * drawn, -0.12F, 0.44F - 0.1F * drawn}}, at_side, at_side);
    poser.posture.face = face::keen;
}

/// A chest pass ends with the arms straight and the thumbs down.
void pass(Poser& poser) {
    constexpr ArmShape thrust{{0.1F, 0.15F, 1}, {-0.15F, 0.28F, 1}, {-0.6F, -0.6F, 0}, radians(-30)};
    constexpr ArmShape turned_out{{0.14F, 0.12F, 1}, {0.02F, 0.25F, 1}, {0.8F, -0.7F, 0}, radians(30)};
    poser.bend(degrees(0, 11, 0));
    poser.arms(view::blend(thrust, turned_out, smooth_ramp(0.02F, 0.18F, poser.cue.age_s)), hand::splayed);
    poser.posture.face = face::hopeful;
}

/// A tomahawk: the body arches with the ball cocked behind the head, and then whips it over the ring.
void dunk(Poser& poser) {
    constexpr Touch cocked{.where = {0.1F, -0.55F, -0.85F}, .fingers = {0, 1, -0.6F}, .elbow = {1, 0, 0.5F}};
    constexpr Touch over{.where = {0.1F, 0.3F, -1}, .fingers = {0, 1, 0.4F}, .elbow = {1, -0.3F, 0}};
    constexpr ArmShape trailing{{1, -0.2F, 0.35F}, {0.7F, 0.25F, 0.6F}, {0, -1, 0.4F}};

    const float whip = dunk_whip(poser.cue.progress);
    poser.bend(mix(degrees(-22, -18, -8), degrees(16, 14, -8), whip));
    const skeleton::Placement ball{mix(poser.collar() + Vec3{-0.36F, 0.72F, 0}, dunk_spot(poser), whip)};
    poser.posture.prop = ball.position;
    poser.touch(right, ball, view::blend(cocked, over, whip));
    poser.arm(left, trailing, hand::splayed);
    poser.posture.leap = dunk_leap * smooth_ramp(0, 0.6F, poser.cue.progress);
    poser.posture.face = face::fierce;
}

void slam(Poser& poser) {
    constexpr ArmShape on_the_ring{{0.1F, 0.7F, 1}, {0, 0.55F, 1}, {0, -1, 0.3F}, radians(55)};
    constexpr ArmShape through{{0.3F, 0.1F, 1}, {0, 0.1F, 1}, {0, -1, 0}, radians(45)};
    constexpr ArmShape flung{{1, -0.35F, -0.3F}, {0.7F, 0.1F, 0.5F}, {-0.3F, -1, 0}};
    const float spent = smooth_ramp(0.05F, 0.4F, poser.cue.age_s);
    poser.bend(mix(degrees(18, 20, -6), degrees(6, 6, 0), spent));
    poser.arm(right, view::blend(on_the_ring, through, spent),
              view::blend(hand::drooping, hand::fist, spent));
    poser.arm(left, flung, hand::fist);
    poser.posture.leap = dunk_leap * smooth_ramp(0.42F, 0, poser.cue.age_s);
    poser.posture.face = face::fierce;
}

}  // namespace recess::hoops::with_ball
