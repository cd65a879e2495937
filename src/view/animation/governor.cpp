#include "view/animation/governor.hpp"

namespace recess::view {
namespace {

// In rad/s.
constexpr float fastest_swivel = 24;
constexpr float fastest_hand = 38;

/// Turns `pole` about the limb, from where it `was`, by at most `most`.
void limit_swivel(const Vec3& root, skeleton::Limb& limb, Vec3& was, float most) {
    const Vec3 axis = direction_of(limb.end - root);
    const Vec3 from = skeleton::square_to(axis, was);
    const float angle = arctangent(dot(cross(from, limb.pole), axis), dot(from, limb.pole));
    limb.pole = was = skeleton::about(axis, std::clamp(angle, -most, most)) * from;
}

skeleton::Quat turned_toward(const skeleton::Quat& from, const skeleton::Quat& to, float most) {
    const skeleton::Quat turn = (glm::dot(from, to) < 0 ? -to : to) * glm::conjugate(from);
    const Vec3 axis{turn.x, turn.y, turn.z};
    if (2 * arctangent(length(axis), turn.w) <= most) return to;
    return glm::normalize(skeleton::about(direction_of(axis), most) * from);
}

}  // namespace

skeleton::Pose Governor::solve(const skeleton::Rig& rig, skeleton::Stance stance,
                               const skeleton::Placement& root, const skeleton::Shoulders& shoulders,
                               float delta_s) {
    using namespace skeleton;
    const float allowed_s = started_ ? delta_s : 1;
    started_ = true;
    for (const Side side : {left, right}) {
        const Vec3 shoulder = trunk_joint(rig, stance, on_side(left_upper_arm, side)) + shoulders.shift[side];
        const Vec3 hip = trunk_joint(rig, stance, on_side(left_thigh, side));
        limit_swivel(shoulder, stance.arms[side], elbows_[side], fastest_swivel * allowed_s);
        limit_swivel(hip, stance.legs[side], knees_[side], fastest_swivel * allowed_s);
    }
    Pose pose = skeleton::solve(rig, stance, root, shoulders);
    for (const Side side : {left, right}) {
        Quat& hand = pose[on_side(left_hand, side)].rotation;
        hands_[side] =
            turned_toward(hands_[side], glm::conjugate(root.rotation) * hand, fastest_hand * allowed_s);
        hand = root.rotation * hands_[side];
    }
    return pose;
}

}  // namespace recess::view
