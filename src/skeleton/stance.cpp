#include "skeleton/stance.hpp"

#include "skeleton/ik.hpp"

namespace recess::skeleton {
namespace {

constexpr float max_wrist_bend = radians(85);
/// Short of straight, where an elbow would snap.
constexpr float easy_reach = 0.97F * (upper_arm_length + forearm_length);

Vec3 carried(const Rig& rig, const Pose& pose, Bone carrier, Bone bone) {
    return pose[carrier] * (rig.joints[bone] - rig.joints[carrier]);
}

/// Places the pelvis, the spine and the chest.
Pose solve_trunk(const Rig& rig, const Stance& stance) {
    Pose pose;
    pose[pelvis] = {rig.joints[pelvis] + stance.pelvis, rotation_of(stance.hips)};
    pose[spine] = {carried(rig, pose, pelvis, spine), rotation_of(mix(stance.hips, stance.chest, 0.5F))};
    pose[chest] = {carried(rig, pose, spine, chest), rotation_of(stance.chest)};
    return pose;
}

/// Turns a hand back toward the line of its forearm until the wrist could bear it.
Quat within_wrist_range(const Quat& hand, const Vec3& forearm) {
    const Vec3 fingers = hand * Vec3{0, 0, 1};
    if (dot(fingers, forearm) >= cosine(max_wrist_bend)) return hand;
    const Vec3 furthest =
        forearm * cosine(max_wrist_bend) + square_to(forearm, fingers) * sine(max_wrist_bend);
    return between(fingers, furthest) * hand;
}

/// Each bone swings the least way from its parent. An arm is round, so twisting it would only wring the skin.
void solve_arm(const Rig& rig, const Limb& arm, Side side, const Shoulders& shoulders, Pose& pose) {
    const Bone upper_arm = on_side(left_upper_arm, side);
    Vec3 shoulder = carried(rig, pose, chest, upper_arm) + shoulders.shift[side];
    const float shortfall = length(arm.end - shoulder) - easy_reach;
    shoulder += direction_of(arm.end - shoulder) * std::clamp(shortfall, 0.0F, shoulders.give);

    const Bend bend = reach(shoulder, arm.end, arm.pole, upper_arm_length, forearm_length);
    const Vec3 upper = direction_of(bend.middle - shoulder);
    const Vec3 fore = direction_of(bend.end - bend.middle);
    const Vec3 bind = bind_arm_direction(side);
    const Quat upper_turn = between(pose[chest].rotation * bind, upper) * pose[chest].rotation;
    const Quat from_bind = glm::conjugate(facing(bind, bind_palm_normal(side)));
    pose[upper_arm] = {shoulder, upper_turn};
    pose[on_side(left_forearm, side)] = {bend.middle, between(upper, fore) * upper_turn};
    pose[on_side(left_hand, side)] = {bend.end, within_wrist_range(arm.rotation, fore) * from_bind};
}

void solve_leg(const Rig& rig, const Limb& leg, Side side, Pose& pose) {
    const Bone thigh = on_side(left_thigh, side);
    const Bone shin = on_side(left_shin, side);
    const Bone foot = on_side(left_foot, side);
    const Vec3 hip = carried(rig, pose, pelvis, thigh);
    const Bend bend = reach(hip, leg.end, leg.pole, length(rig.joints[shin] - rig.joints[thigh]),
                            length(rig.joints[foot] - rig.joints[shin]));
    // In the bind pose a leg's bones hang along −y and the knee's hinge is +x.
    const auto hanging = [&](const Vec3& along) { return facing(cross(along, bend.hinge), -along); };
    pose[thigh] = {hip, hanging(bend.middle - hip)};
    pose[shin] = {bend.middle, hanging(bend.end - bend.middle)};
    pose[foot] = {bend.end, leg.rotation};
}

}  // namespace

Limb shifted(const Limb& base, const Limb& from, const Limb& to, float amount) {
    return {
        .end = base.end + (to.end - from.end) * amount,
        .pole = base.pole + (to.pole - from.pole) * amount,
        .rotation = blend(no_rotation, to.rotation * glm::conjugate(from.rotation), amount) * base.rotation};
}

Stance shifted(const Stance& base, const Stance& from, const Stance& to, float amount) {
    Stance result{.pelvis = base.pelvis + (to.pelvis - from.pelvis) * amount,
                  .hips = base.hips + (to.hips - from.hips) * amount,
                  .chest = base.chest + (to.chest - from.chest) * amount,
                  .head = base.head + (to.head - from.head) * amount};
    for (const Side side : {left, right}) {
        result.arms[side] = shifted(base.arms[side], from.arms[side], to.arms[side], amount);
        result.legs[side] = shifted(base.legs[side], from.legs[side], to.legs[side], amount);
    }
    return result;
}

Vec3 trunk_joint(const Rig& rig, const Stance& stance, Bone bone) {
    return carried(rig, solve_trunk(rig, stance), bone >= left_thigh ? pelvis : chest, bone);
}

float leg_length(const Rig& rig) {
    return length(rig.joints[left_thigh] - rig.joints[left_foot]);
}

Pose solve(const Rig& rig, const Stance& stance, const Placement& root, const Shoulders& shoulders) {
    Pose pose = solve_trunk(rig, stance);
    pose[head] = {carried(rig, pose, chest, head), rotation_of(stance.head)};
    for (const Side side : {left, right}) {
        solve_arm(rig, stance.arms[side], side, shoulders, pose);
        solve_leg(rig, stance.legs[side], side, pose);
    }
    for (Placement& bone : pose) bone = root * bone;
    return pose;
}

}  // namespace recess::skeleton
