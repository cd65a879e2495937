#pragma once

// From a Form to bones, and from bones to what can be hit. Every fighter has the same skeleton, so no
// character has the longer reach, and the view draws these very bones.

#include <array>

#include "games/duel/rules/state.hpp"
#include "physics/shapes.hpp"
#include "skeleton/stance.hpp"

namespace recess::duel {

const skeleton::Rig& fighter_rig();

/// The shoulder or the hip that a limb hangs from.
Vec3 root_of(const Form& form, Limb limb);
/// From there to the tip, when straight and pointed.
float length_of(Limb limb);

/// With the lead on the left. Shoulders must not give when it is solved.
skeleton::Stance stance_of(const Form& form);
inline constexpr skeleton::Shoulders firm_shoulders{.give = 0};

/// A part of a body, flattened into the fight's plane.
struct Volume {
    Part part = Part::torso;
    physics::Capsule capsule;

    Vec2 middle() const { return Vec2(capsule.from + capsule.to) * 0.5F; }
    /// Negative inside.
    float distance_to(Vec2 point) const { return physics::separation(capsule, Vec3(point, 0)).distance; }
};

struct Body {
    std::array<Volume, 15> volumes;  ///< Head, neck and torso, then the lead arm and leg, then the rear.
    std::array<Vec2, 4> tips{};      ///< By Limb.

    /// The lead one, of a pair.
    const Volume& volume(Part part) const { return volumes[static_cast<int>(part)]; }
    const Volume& nearest(Vec2 point) const;
};

Body body_of(const Fighter& fighter);

constexpr bool is_trunk(Part part) {
    return part <= Part::torso;
}

constexpr bool is_leg(Part part) {
    return part >= Part::thigh;
}

constexpr bool is_arm(Part part) {
    return !is_trunk(part) && !is_leg(part);
}

}  // namespace recess::duel
