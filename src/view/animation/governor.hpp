#pragma once

#include <array>

#include "skeleton/stance.hpp"

namespace recess::view {

/// Solves a stance frame after frame, holding elbows, knees and wrists to speeds that a body has. Inverse
/// kinematics has no memory, so a limb that passes through the direction of its pole would flip in one frame.
/// A new Governor takes its first stance as it is.
class Governor {
public:
    skeleton::Pose solve(const skeleton::Rig& rig, skeleton::Stance stance, const skeleton::Placement& root,
                         const skeleton::Shoulders& shoulders, float delta_s);

private:
    bool started_ = false;
    // As last shown, in the figure's frame.
    std::array<Vec3, 2> elbows_{};
    std::array<Vec3, 2> knees_{};
    std::array<skeleton::Quat, 2> hands_{skeleton::no_rotation, skeleton::no_rotation};
};

}  // namespace recess::view
