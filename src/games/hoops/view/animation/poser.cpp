#include "games/hoops/view/animation/poser.hpp"

namespace recess::hoops {

void Poser::bend(const skeleton::Tilt& tilt) {
    // From inside, a bow would put the chest in front of the camera.
    const skeleton::Tilt allowed = viewpoint ? skeleton::Tilt{.turn = tilt.turn / 2} : tilt;
    posture.stance.chest = posture.stance.chest + allowed;
    posture.stance.hips = posture.stance.hips + allowed * 0.3F;
}

Vec3 Poser::collar() const {
    return mix(trunk_joint(rig, posture.stance, skeleton::left_upper_arm),
               trunk_joint(rig, posture.stance, skeleton::right_upper_arm), 0.5F);
}

void Poser::arm(skeleton::Side side, const view::ArmShape& shape, const gfx::HandShape& hand) {
    view::shape_arm(rig, posture.stance, side, shape);
    posture.hands[side] = hand;
}

void Poser::arms(const view::ArmShape& shape, const gfx::HandShape& hand) {
    arm(skeleton::left, shape, hand);
    arm(skeleton::right, shape, hand);
}

view::ArmShape Poser::loose_shape(skeleton::Side side) const {
    // A full swing would bring the fist up to the camera.
    constexpr view::ArmShape low{{0.5F, -1, -0.1F}, {0.2F, -1, 0.5F}, {-1, -0.2F, -0.25F}};
    return view::blend(body.loose_arm(side), low, viewpoint ? 0.4F : 0);
}

void Poser::loose_arm(skeleton::Side side) {
    arm(side, loose_shape(side), view::blend(view::hand::relaxed, view::hand::fist, 0.85F * body.pace()));
}

void Poser::touch(skeleton::Side side, const skeleton::Placement& ball, const view::Touch& how, float gap) {
    posture.stance.arms[side] = view::touching(ball, ball_radius + gap, side, how);
    posture.hands[side] = view::hand::cupped;
}

void Poser::hold(const skeleton::Placement& ball, const view::Touch& left, const view::Touch& right) {
    posture.prop = ball.position;
    touch(skeleton::left, ball, left);
    touch(skeleton::right, ball, right);
}

}  // namespace recess::hoops
