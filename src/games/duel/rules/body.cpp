#include "games/duel/rules/body.hpp"

#include <algorithm>

#include "skeleton/ik.hpp"

namespace recess::duel {
namespace {

using skeleton::Side;

constexpr float thigh_length = 0.38F;
constexpr float shin_length = 0.4F;
constexpr float ankle_to_instep = 0.14F;
constexpr float forearm_and_fist = skeleton::forearm_length + skeleton::wrist_to_palm;

constexpr Side side_of(Limb limb) {
    return limb % 2 == 0 ? skeleton::left : skeleton::right;
}

/// A Tilt bows about its own turned axis, so a bow within the plane is part bow and part lean.
skeleton::Tilt tilt_in_plane(float turn, float bow) {
    return {turn, bow * cosine(turn), bow * sine(turn)};
}

skeleton::Stance trunk_of(const Form& form) {
    return {.pelvis = Vec3(0, form.hips.y, form.hips.x) - fighter_rig().joints[skeleton::pelvis],
            .hips = tilt_in_plane(form.hip_turn, form.hip_bow),
            .chest = tilt_in_plane(form.chest_turn, form.chest_bow),
            .head = tilt_in_plane(radians(-22), form.nod)};
}

Vec3 root_in(const skeleton::Stance& trunk, Limb limb) {
    const skeleton::Bone bone = is_foot(limb) ? skeleton::left_thigh : skeleton::left_upper_arm;
    return trunk_joint(fighter_rig(), trunk, on_side(bone, side_of(limb)));
}

/// The fist is in line with the forearm, so the two are solved as one bone.
skeleton::Limb arm_to(const Vec3& shoulder, const Vec3& fist, float flare, Side side) {
    const float outward = skeleton::x_sign(side);
    const Vec3 along = direction_of(fist - shoulder);
    const Vec3 beneath{0, -along.z, along.y};
    const Vec3 pole = mix(beneath + Vec3(0.3F * outward, -0.2F, 0), Vec3(outward, 0.3F, -0.2F), flare);
    const auto bend = skeleton::reach(shoulder, fist, pole, skeleton::upper_arm_length, forearm_and_fist);
    const Vec3 forearm = direction_of(bend.end - bend.middle);
    // A fist turns palm down as the arm straightens.
    const float twist = std::max(flare, ramp(0.45F, 0.62F, length(fist - shoulder)));
    const Vec3 palm = mix(Vec3(-outward, 0, -0.3F), Vec3(-0.2F * outward, -forearm.z, forearm.y), twist);
    return {.end = bend.middle + forearm * skeleton::forearm_length,
            .pole = bend.middle - shoulder,
            .rotation = skeleton::facing(forearm, palm)};
}

/// Likewise a pointed foot and its shin.
skeleton::Limb leg_to(const Vec3& hip, const Vec3& tip, float point, Side side) {
    const Vec3 along = direction_of(tip - hip);
    const Vec3 pole =
        Vec3(0, along.z, -along.y) + Vec3(side == skeleton::left ? 0.1F : -0.7F * (1 - point), 0, 0);
    const auto bend = skeleton::reach(hip, tip, pole, thigh_length, shin_length + point * ankle_to_instep);
    const Vec3 shin = direction_of(bend.end - bend.middle);
    const Vec3 front = cross(shin, bend.hinge);
    const skeleton::Quat planted = skeleton::about(up, radians(side == skeleton::left ? -12.0F : -62.0F));
    const skeleton::Quat pointed = skeleton::facing(shin + front * 0.45F, front);
    return {.end = bend.middle + shin * shin_length,
            .pole = bend.middle - hip,
            .rotation = skeleton::blend(planted, pointed, point)};
}

}  // namespace

const skeleton::Rig& fighter_rig() {
    static const skeleton::Rig rig = skeleton::make_rig({});
    return rig;
}

Vec3 root_of(const Form& form, Limb limb) {
    return root_in(trunk_of(form), limb);
}

float length_of(Limb limb) {
    return is_foot(limb) ? thigh_length + shin_length + ankle_to_instep
                         : skeleton::upper_arm_length + forearm_and_fist;
}

skeleton::Stance stance_of(const Form& form) {
    skeleton::Stance stance = trunk_of(form);
    for (const Limb limb : all_limbs) {
        const Side side = side_of(limb);
        const Vec3 root = root_in(stance, limb);
        if (is_foot(limb)) {
            stance.legs[side] = leg_to(root, form.tips[limb], form.flare[limb], side);
        } else {
            stance.arms[side] = arm_to(root, form.tips[limb], form.flare[limb], side);
        }
    }
    return stance;
}

const Volume& Body::nearest(Vec2 point) const {
    return *std::ranges::min_element(volumes, {}, [&](const Volume& it) { return it.distance_to(point); });
}

Body body_of(const Fighter& fighter) {
    using namespace skeleton;  // NOLINT(google-build-using-namespace): the names of the bones.
    const Pose pose = solve(fighter_rig(), stance_of(fighter.form), {}, firm_shoulders);
    Body body;
    auto* next = body.volumes.data();
    const auto add = [&](Part part, const Vec3& from, const Vec3& to, float radius) {
        *next++ = {part, {Vec3(fighter.to_plane(from), 0), Vec3(fighter.to_plane(to), 0), radius}};
    };
    add(Part::head, pose[head] * Vec3(0, 0.15F, 0.03F), pose[head] * Vec3(0, 0.2F, 0.01F), 0.16F);
    add(Part::neck, pose[chest] * Vec3(0, 0.19F, 0), pose[head].position, 0.085F);
    add(Part::torso, pose[pelvis] * Vec3(0, 0.02F, 0), pose[chest] * Vec3(0, 0.01F, 0), 0.17F);
    for (const Side side : {left, right}) {
        const auto joint = [&](Bone bone) { return pose[on_side(bone, side)].position; };
        const Vec3 fist =
            joint(left_hand) + direction_of(joint(left_hand) - joint(left_forearm)) * wrist_to_palm;
        const Placement& foot = pose[on_side(left_foot, side)];
        add(Part::upper_arm, joint(left_upper_arm), joint(left_forearm), 0.06F);
        add(Part::forearm, joint(left_forearm), joint(left_hand), 0.06F);
        add(Part::hand, fist, fist, 0.07F);
        add(Part::thigh, mix(joint(left_thigh), joint(left_shin), 0.25F), joint(left_shin), 0.095F);
        add(Part::shin, joint(left_shin), foot.position, 0.075F);
        add(Part::foot, foot * Vec3(0, -0.05F, 0), foot * Vec3(0, -0.05F, 0.18F), 0.07F);
        body.tips[lead_hand + int{side}] = fighter.to_plane(fist);
        body.tips[lead_foot + int{side}] = fighter.to_plane(
            foot.position + direction_of(foot.position - joint(left_shin)) * ankle_to_instep);
    }
    return body;
}

}  // namespace recess::duel
