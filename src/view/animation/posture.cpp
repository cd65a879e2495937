#include "view/animation/posture.hpp"

namespace recess::view {
namespace {

gfx::HandShape shifted(gfx::HandShape base, const gfx::HandShape& from, const gfx::HandShape& to,
                       float amount) {
    for (std::size_t finger = 0; finger < base.curl.size(); ++finger) {
        base.curl[finger] += (to.curl[finger] - from.curl[finger]) * amount;
    }
    base.spread += (to.spread - from.spread) * amount;
    return base;
}

gfx::Face shifted(gfx::Face base, const gfx::Face& from, const gfx::Face& to, float amount) {
    using gfx::Face;
    for (const auto part :
         {&Face::lids, &Face::brow_raise, &Face::brow_frown, &Face::smile, &Face::mouth_open}) {
        base.*part += (to.*part - from.*part) * amount;
    }
    return base;
}

/// A hand's way between two places. Where they differ in height it bows forward, as an arm swings, since the
/// straight line would pass through the shoulder.
Vec3 swing(const Vec3& from, const Vec3& to, float t) {
    constexpr float arc_ahead = 0.46F;
    const float needed = std::max(arc_ahead - (from.z + to.z) / 2, 0.0F);
    const float bow = needed * smooth_ramp(0.2F, 0.9F, std::abs(to.y - from.y));
    return mix(from, to, t) + Vec3{0, 0, 4 * t * (1 - t) * bow};
}

/// Directions far apart go round by way of `via`, as the line between them would pass near no direction at
/// all.
Vec3 blend_directions(const Vec3& from, const Vec3& to, float t, const Vec3& via = {}) {
    const Vec3 straight = mix(direction_of(from), direction_of(to), t);
    return straight + via * (1 - length(straight));
}

}  // namespace

gfx::HandShape blend(const gfx::HandShape& from, const gfx::HandShape& to, float t) {
    return shifted(from, from, to, t);
}

gfx::Face blend(const gfx::Face& from, const gfx::Face& to, float t) {
    return shifted(from, from, to, t);
}

ArmShape blend(const ArmShape& from, const ArmShape& to, float t) {
    constexpr Vec3 outward{1, 0, 0};
    constexpr Vec3 ahead{0, 0, 1};
    return {blend_directions(from.upper, to.upper, t, outward),
            blend_directions(from.fore, to.fore, t, ahead), blend_directions(from.palm, to.palm, t, -outward),
            mix(from.flex, to.flex, t)};
}

Touch blend(const Touch& from, const Touch& to, float t) {
    return {blend_directions(from.where, to.where, t), blend_directions(from.fingers, to.fingers, t),
            blend_directions(from.elbow, to.elbow, t)};
}

void shape_arm(const skeleton::Rig& rig, skeleton::Stance& stance, skeleton::Side side,
               const ArmShape& shape) {
    using namespace skeleton;
    constexpr float shrug = 0.07F;  // A raised arm takes its shoulder up with it.
    const Quat trunk = rotation_of(stance.chest);
    const auto in_figure = [&](const Vec3& v) { return trunk * direction_of(mirrored(side, v)); };
    const Vec3 upper = in_figure(shape.upper);
    const Vec3 fore = in_figure(shape.fore);
    const Vec3 shoulder = trunk_joint(rig, stance, on_side(left_upper_arm, side));
    const float raised = smooth_ramp(0.2F, 0.9F, direction_of(shape.upper).y);
    stance.arms[side] = {
        .end = shoulder + upper * (upper_arm_length + shrug * raised) + fore * forearm_length,
        .pole = direction_of(upper - fore),
        .rotation = facing(fore, in_figure(shape.palm)) * about({1, 0, 0}, -shape.flex)};
}

skeleton::Limb touching(const skeleton::Placement& ball, float radius, skeleton::Side side,
                        const Touch& touch) {
    constexpr float palm_thickness = 0.03F;  // From the hand's bone to its skin.
    const auto in_figure = [&](const Vec3& v) { return ball.rotation * direction_of(mirrored(side, v)); };
    const Vec3 outward = in_figure(touch.where);
    const Vec3 fingers = skeleton::square_to(outward, in_figure(touch.fingers));
    return {.end = ball.position + outward * (radius + palm_thickness) - fingers * skeleton::wrist_to_palm,
            .pole = in_figure(touch.elbow),
            .rotation = skeleton::facing(fingers, -outward)};
}

void Transition::start(const Posture& shown, const Posture& wanted, float duration_s) {
    shown_ = shown;
    wanted_ = wanted;
    momentum_ = velocity_;
    duration_s_ = duration_s;
    left_s_ = duration_s;
}

Posture Transition::apply(const Posture& wanted, float delta_s) {
    left_s_ = std::max(left_s_ - delta_s, 0.0F);
    const Posture posture = left_s_ == 0 ? wanted : fade(wanted);
    const std::array at{posture.stance.arms[0].end, posture.stance.arms[1].end, posture.prop};
    for (std::size_t i = 0; i < at.size() && applied_ && delta_s > 0; ++i) {
        velocity_[i] = (at[i] - last_at_[i]) / delta_s;
    }
    last_at_ = at;
    applied_ = true;
    return posture;
}

Posture Transition::fade(const Posture& wanted) const {
    // What was on the move coasts to a stop as it fades.
    constexpr float coast_s = 0.025F;
    const float coasted_s = coast_s * (1 - std::exp((left_s_ - duration_s_) / coast_s));
    const float amount = fading(left_s_ / duration_s_);
    Posture posture{.stance = skeleton::shifted(wanted.stance, wanted_.stance, shown_.stance, amount),
                    .face = shifted(wanted.face, wanted_.face, shown_.face, amount),
                    .prop = swing(wanted.prop, shown_.prop + momentum_.back() * coasted_s, amount),
                    .leap = wanted.leap + (shown_.leap - wanted_.leap) * amount};
    for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
        posture.hands[side] = shifted(wanted.hands[side], wanted_.hands[side], shown_.hands[side], amount);
        // Hands move so far that an old difference, added to where they have got to, could be anywhere.
        const skeleton::Limb& from = wanted.stance.arms[side];
        skeleton::Limb to = shown_.stance.arms[side];
        to.end += momentum_[side] * coasted_s;
        skeleton::Limb& arm = posture.stance.arms[side];
        arm.end = swing(from.end, to.end, amount);
        // One that goes behind the back, or comes from there, passes low and wide of the hip.
        const float behind = smooth_ramp(0.1F, -0.25F, std::min(from.end.z, to.end.z)) *
                             smooth_ramp(0.2F, 0.6F, std::abs(from.end.z - to.end.z));
        arm.end += mirrored(side, {0.2F, -0.24F, 0}) * (behind * 4 * amount * (1 - amount));
        arm.pole = blend_directions(from.pole, to.pole, amount) +
                   mirrored(side, {2, -3, 0}) * length(arm.end - mix(from.end, to.end, amount));
    }
    return posture;
}

}  // namespace recess::view
