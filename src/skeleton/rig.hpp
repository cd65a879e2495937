#pragma once

// The one human skeleton. In the bind pose it stands at the origin facing +z, with its left toward +x, legs
// straight, arms straight and 28° below level, palms down.

#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/math.hpp"

namespace recess::skeleton {

using Quat = glm::quat;

/// Each bone is named for the part that it carries, and turns about that part's inner joint. Parents come
/// first.
enum Bone : std::uint8_t {
    pelvis,
    spine,
    chest,
    head,
    left_upper_arm,
    left_forearm,
    left_hand,
    right_upper_arm,
    right_forearm,
    right_hand,
    left_thigh,
    left_shin,
    left_foot,
    right_thigh,
    right_shin,
    right_foot,
    bone_count
};

enum Side : std::uint8_t { left, right };

/// The same bone on either side, given the left one.
constexpr Bone on_side(Bone left_bone, Side side) {
    return static_cast<Bone>(left_bone + 3 * side);
}

/// +1 on the left and −1 on the right: the sign of x in the bind pose.
constexpr float x_sign(Side side) {
    return side == left ? 1.0F : -1.0F;
}

/// What differs between one body's skeleton and another's.
struct Proportions {
    float shoulder_width = 1;  ///< Scale.
    float hip_width = 1;       ///< Scale.
    float leg_extra = 0;       ///< Metres added to the legs, within ±0.07.
};

/// Where each bone's joint is in the bind pose.
struct Rig {
    std::array<Vec3, bone_count> joints{};
};

inline constexpr float ankle_height = 0.12F;
inline constexpr float upper_arm_length = 0.29F;
inline constexpr float forearm_length = 0.27F;
inline constexpr float wrist_to_palm =
    0.09F;  ///< To the middle of the palm; the fingers end 0.24 m from the wrist.

/// From shoulder to fingertips in the bind pose.
constexpr Vec3 bind_arm_direction(Side side) {
    return {0.88294759F * x_sign(side), -0.46947156F, 0};
}

/// The way the palm faces in the bind pose. The thumb is toward +z.
constexpr Vec3 bind_palm_normal(Side side) {
    return {-0.46947156F * x_sign(side), -0.88294759F, 0};
}

/// A figure 1.83 m tall at the default proportions.
inline Rig make_rig(const Proportions& proportions) {
    const float lift = proportions.leg_extra;
    Rig rig;
    rig.joints[pelvis] = {0, 0.94F + lift, 0};
    rig.joints[spine] = {0, 1.04F + lift, 0};
    rig.joints[chest] = {0, 1.19F + lift, 0};
    rig.joints[head] = {0, 1.46F + lift, 0};
    for (const Side side : {left, right}) {
        const Vec3 shoulder{0.19F * proportions.shoulder_width * x_sign(side), 1.34F + lift, 0};
        const Vec3 elbow = shoulder + bind_arm_direction(side) * upper_arm_length;
        rig.joints[on_side(left_upper_arm, side)] = shoulder;
        rig.joints[on_side(left_forearm, side)] = elbow;
        rig.joints[on_side(left_hand, side)] = elbow + bind_arm_direction(side) * forearm_length;
        const float x = 0.105F * proportions.hip_width * x_sign(side);
        rig.joints[on_side(left_thigh, side)] = {x, 0.90F + lift, 0};
        rig.joints[on_side(left_shin, side)] = {x, 0.52F + lift / 2, 0};
        rig.joints[on_side(left_foot, side)] = {x, ankle_height, 0};
    }
    return rig;
}

/// Where a bone is in the world: a bind-pose point p goes to `position + rotation * (p − joint)`.
struct Placement {
    Vec3 position{};
    Quat rotation{1, 0, 0, 0};
};

using Pose = std::array<Placement, bone_count>;

}  // namespace recess::skeleton
