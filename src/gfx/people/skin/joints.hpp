#pragma once

// The joints that move a body's vertices. They are derived from the rig's sixteen bones, and are many more:
// blending two transforms shrinks a limb by the cosine of half the angle between them, so every large bend or
// twist is taken in steps.

#include <cstdint>

#include "skeleton/rig.hpp"

namespace recess::gfx::people {

inline constexpr int finger_count = 5;  ///< Thumb first.
inline constexpr int phalanx_count = 3;

namespace joint {

/// Those from `collar` on are the left side's; `on` finds the right's.
enum Id : std::uint8_t {
    pelvis,
    spine,
    chest,
    neck,
    head,
    hair_tips,
    collar,    ///< Shrugs with the shoulder, and never turns.
    shoulder,  ///< Half the arm's swing.
    deltoid,   ///< All of the arm's swing and some of its twist.
    upper_arm,
    elbow,  ///< Half the elbow's bend.
    forearm,
    wrist,  ///< All of the hand's twist and a little of its bend. The round forearm turns freely inside it.
    hand,
    hip,  ///< Half the thigh's turn.
    thigh,
    knee,  ///< Half the knee's bend.
    shin,
    foot,
    first_phalanx
};

inline constexpr int per_side = first_phalanx + finger_count * phalanx_count - collar;
inline constexpr int count = collar + 2 * per_side;

constexpr Id on(skeleton::Side side, Id left) {
    return left < collar ? left : static_cast<Id>(left + side * per_side);
}

constexpr Id phalanx(int finger, int index) {
    return static_cast<Id>(first_phalanx + finger * phalanx_count + index);
}

}  // namespace joint

/// Bodies are modelled in the rig's bind pose but with the legs this far apart, so that shorts have two legs.
inline constexpr float leg_splay = radians(10);

/// Where the bones are as a body is modelled.
skeleton::Rig modelling_rig(const skeleton::Proportions& proportions);

}  // namespace recess::gfx::people
