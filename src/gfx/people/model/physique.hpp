#pragma once

#include "gfx/people/outfit.hpp"
#include "gfx/people/skin/weights.hpp"
#include "gfx/sdf/shapes.hpp"

namespace recess::gfx::people {

/// The flesh of one build from the neck down, and how it follows the joints. Limbs are the left ones. Clothes
/// are made from the same fields and weights, so that they fit and move with it.
class Physique {
public:
    explicit Physique(const Build& of);

    /// A point of this build's trunk as the matching point of an average trunk.
    Vec3 to_average(const Vec3& p) const { return (p - lift) / trunk_scale; }

    /// Metres from the shoulder toward the fingers, and from the hip toward the ankle.
    float down_arm(const Vec3& p) const { return dot(p - shoulder, arm_direction); }
    float down_leg(const Vec3& p) const { return dot(p - hip, leg_direction); }

    float torso(const Vec3& p) const;
    float arm(const Vec3& p) const;
    float leg(const Vec3& p) const;

    float torso_and_neck(const Vec3& p) const;

    /// Follows the spine, the neck and the shrug of the shoulders, but not the arms.
    Weights trunk_weights(const Vec3& p) const;

    Weights upper_body_weights(const Vec3& p) const;
    Weights lower_body_weights(const Vec3& p) const;

    Build build;
    skeleton::Rig rig;
    Vec3 lift;  ///< Of everything above the legs.
    Vec3 trunk_scale;
    Vec3 shoulder;
    Vec3 wrist;
    Vec3 arm_direction = bind_arm_direction(skeleton::left);
    Vec3 hip;
    Vec3 ankle;
    Vec3 leg_direction;
    float leg_length;
    Vec3 head_center;
};

}  // namespace recess::gfx::people
