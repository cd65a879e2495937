#pragma once

// A whole body described by the few things that an animator cares about, and the solve that turns it into
// bones. Like the rest of this folder it gives the same bits everywhere, so rules may use it.

#include <array>

#include "skeleton/rig.hpp"
#include "skeleton/rotation.hpp"

namespace recess::skeleton {

struct Limb {
    Vec3 end{};   ///< The wrist or the ankle.
    Vec3 pole{};  ///< The way the elbow or the knee points.
    /// A foot's is its turn from the bind pose. A hand's takes +z along the fingers and +y out of the palm.
    Quat rotation = no_rotation;
};

/// All in the figure's frame: the origin on the floor beneath it, +z ahead and +x to its left.
struct Stance {
    Vec3 pelvis{};  ///< From where it is in the bind pose.
    Tilt hips;
    Tilt chest;  ///< The spine shares out the difference from the hips.
    Tilt head;
    std::array<Limb, 2> arms;  ///< By Side.
    std::array<Limb, 2> legs;
};

/// How shoulders help with a long reach.
struct Shoulders {
    float give = 0.09F;           ///< How far one follows its hand once the arm is all but straight.
    std::array<Vec3, 2> shift{};  ///< Moves each shoulder before that, by Side.
};

/// `base`, plus `amount` of the change that leads from `from` to `to`.
Limb shifted(const Limb& base, const Limb& from, const Limb& to, float amount);
Stance shifted(const Stance& base, const Stance& from, const Stance& to, float amount);

inline Stance blend(const Stance& from, const Stance& to, float t) {
    return shifted(from, from, to, t);
}

/// Where the stance puts a joint that the trunk carries: a shoulder, a hip or the head's.
Vec3 trunk_joint(const Rig& rig, const Stance& stance, Bone bone);

/// From hip to ankle when straight.
float leg_length(const Rig& rig);

/// The bones of `stance` for a figure whose frame is at `root`. A limb that cannot reach its end points at
/// it, and a wrist bends no further than a real one.
Pose solve(const Rig& rig, const Stance& stance, const Placement& root, const Shoulders& shoulders = {});

}  // namespace recess::skeleton
