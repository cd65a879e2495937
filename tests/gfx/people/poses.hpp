#pragma once

#include "gfx/people/figure.hpp"
#include "skeleton/rotation.hpp"

namespace recess::gfx::people {

inline Figure in_bind_pose(const skeleton::Rig& rig) {
    Figure figure;
    for (int bone = 0; bone < skeleton::bone_count; ++bone) figure.pose[bone].position = rig.joints[bone];
    return figure;
}

/// Turns the bones from `first` to `last` as one, about the joint of the first.
inline void turn_bones(Figure& figure, skeleton::Bone first, skeleton::Bone last,
                       const skeleton::Quat& turn) {
    const Vec3 pivot = figure.pose[first].position;
    for (int bone = first; bone <= last; ++bone) {
        figure.pose[bone] = skeleton::Placement{pivot - turn * pivot, turn} * figure.pose[bone];
    }
}

}  // namespace recess::gfx::people
