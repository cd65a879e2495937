#include "view/animation/poser.hpp"

namespace recess::view {

Vec3 Poser::collar() const {
    return mix(trunk_joint(rig, posture.stance, skeleton::left_upper_arm),
               trunk_joint(rig, posture.stance, skeleton::right_upper_arm), 0.5F);
}

void Poser::bend(const skeleton::Tilt& tilt) {
    const skeleton::Tilt allowed = from_inside ? skeleton::Tilt{.turn = tilt.turn / 2} : tilt;
    posture.stance.chest = posture.stance.chest + allowed;
    posture.stance.hips = posture.stance.hips + allowed * 0.3F;
}

void Poser::shift(const Vec3& by) {
    if (!from_inside) posture.stance.pelvis += by;
}

void Poser::arm(skeleton::Side side, const ArmShape& shape, const gfx::HandShape& hand) {
    shape_arm(rig, posture.stance, side, shape);
    posture.hands[side] = hand;
}

void Poser::arms(const ArmShape& shape, const gfx::HandShape& hand) {
    arm(skeleton::left, shape, hand);
    arm(skeleton::right, shape, hand);
}

void Poser::stretch(skeleton::Side side, float metres) {
    Vec3& wrist = posture.stance.arms[side].end;
    const Vec3 shoulder = trunk_joint(rig, posture.stance, on_side(skeleton::left_upper_arm, side));
    wrist += direction_of(wrist - shoulder) * metres;
}

void Poser::arm_unless_running(skeleton::Side side, const ArmShape& shape, const gfx::HandShape& hand,
                               float share) {
    const float running = share * smooth_ramp(0.55F, 0.95F, body.pace());
    arm(side, blend(shape, loose_shape(side), running), blend(hand, hand::fist, 0.8F * running));
}

ArmShape Poser::loose_shape(skeleton::Side side) const {
    // A full swing would bring the fist up to the camera.
    constexpr ArmShape low{{0.45F, -1, 0.1F}, {0.2F, -1, 0.7F}, {-1, -0.2F, -0.25F}};
    return blend(body.loose_arm(side), low, from_inside ? 0.65F : 0);
}

void Poser::loose_arm(skeleton::Side side) {
    arm(side, loose_shape(side), blend(hand::relaxed, hand::fist, 0.85F * body.pace()));
}

}  // namespace recess::view
