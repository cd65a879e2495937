#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops::with_ball {
namespace {

using skeleton::degrees;
using skeleton::left;
using skeleton::right;
using skeleton::Side;
using view::Touch;
namespace hand = view::hand;

/// How far the ball has fallen, from 0 in the hand to 1 on the floor: half a parabola down and half up.
float fallen_at(float progress) {
    return square(1 - std::abs(2 * progress - 1));
}

/// The hand rides the ball for the top of its travel, pushes through with the wrist, and waits there.
void ride(Poser& poser, Side side, const Vec3& top, const Vec3& floor) {
    constexpr float stroke = 0.24F;
    const float travel = length(top - floor);
    const float followed = stroke * std::tanh(fallen_at(poser.cue.progress) * travel / stroke);
    const float push = std::sin(2 * pi * (poser.cue.progress - 0.08F));
    const Touch on_top{
        .where = {0.15F, 1, -0.25F + 0.4F * push}, .fingers = {-0.1F, 0, 1}, .elbow = {0.8F, 0, -1}};
    poser.touch(side, {mix(top, floor, followed / travel)}, on_top);
    poser.posture.hands[side] = view::blend(hand::cupped, hand::splayed, 0.6F * followed / stroke);
}

/// The free arm keeps defenders off, and swings on the run.
void ward(Poser& poser, Side side) {
    constexpr view::ArmShape warding{{0.9F, -0.55F, 0.1F}, {0.15F, 0.05F, 1}, {0.3F, -1, 0}, radians(-15)};
    const float running = poser.from_inside ? 1 : 0.8F * poser.body.pace();
    poser.arm(side, view::blend(warding, poser.loose_shape(side), running),
              view::blend(hand::relaxed, hand::fist, 0.7F * poser.body.pace()));
}

/// Where the ball is at the top of its bounce under the hand on `side`.
Vec3 dribble_top(const Poser& poser, Side side) {
    const float width = poser.rig.joints[skeleton::left_upper_arm].x;
    const float height = mix(0.82F, poser.collar().y - 0.38F, 0.5F);
    return view::mirrored(side, {0.27F + width, height, 0.33F + 0.11F * poser.body.pace()}) +
           poser.body.lean() * 0.5F;
}

}  // namespace

void bounce_from(Poser& poser, const Vec3& top) {
    const Vec3 floor{top.x - 0.03F, poser.ball_radius, top.z + 0.08F};
    poser.posture.prop = mix(top, floor, fallen_at(poser.cue.progress));
    ride(poser, right, top, floor);
}

/// A bounce leaves one hand and comes up to the same one or, in a crossover, to the other.
void dribble(Poser& poser) {
    const Cue& cue = poser.cue;
    const float crossed = smooth_ramp(0.1F, 0.9F, cue.progress);
    const float side = mix(skeleton::x_sign(cue.from_hand), skeleton::x_sign(cue.to_hand), crossed);
    const float dip = 1 - square(side);
    const float beat = -std::cos(2 * pi * (cue.progress + 0.1F));
    poser.shift(Vec3{0.05F * side, -0.018F * beat - 0.05F * dip, 0} * (1 - poser.body.pace()));
    poser.bend(degrees(12 * side, 5 + 3 * beat + 8 * dip, -(4 + 3 * beat) * side));

    const Vec3 from = dribble_top(poser, cue.from_hand);
    const Vec3 to = dribble_top(poser, cue.to_hand);
    const float clear_of_knees = cue.from_hand == cue.to_hand ? 0.08F : 0.26F;
    const Vec3 floor = flat(mix(from, to, 0.5F)) + Vec3{0, poser.ball_radius, clear_of_knees};
    poser.posture.prop = mix(cue.progress < 0.5F ? from : to, floor, fallen_at(cue.progress));
    for (const Side arm : {left, right}) {
        // Each hand stays with the ball until it is out of reach, and is back before it returns.
        const float sending = arm == cue.from_hand ? 1 : 0;
        const float taking = arm == cue.to_hand ? 1 : 0;
        const float on_ball =
            mix(sending, taking, smooth_ramp(0.3F - 0.3F * taking, 1 - 0.3F * taking, cue.progress));
        ward(poser, arm);
        const skeleton::Limb warding = poser.posture.stance.arms[arm];
        const gfx::HandShape free_hand = poser.posture.hands[arm];
        ride(poser, arm, dribble_top(poser, arm), floor);
        skeleton::Limb& limb = poser.posture.stance.arms[arm];
        limb = shifted(warding, warding, limb, on_ball);
        poser.posture.hands[arm] = view::blend(free_hand, poser.posture.hands[arm], on_ball);
    }
    poser.posture.face = view::blend(view::face::keen, view::face::smug, dip);
}

}  // namespace recess::hoops::with_ball
