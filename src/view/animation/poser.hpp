#pragma once

#include "view/animation/locomotion.hpp"

namespace recess::view {

/// What an action works with: it is handed the moving body's posture, and changes what it cares about. Points
/// and directions for one side are (outward, up, ahead), in metres.
struct Poser {
    const skeleton::Rig& rig;
    const Locomotion& body;
    float age_s = 0;  ///< Since the action began.
    bool from_inside =
        false;  ///< The camera is in the head, so the trunk and loose arms keep out of its way.
    Posture posture{.stance = body.stance()};

    /// A sine wave that starts with the action.
    float wave(float hertz) const { return std::sin(2 * pi * hertz * age_s); }
    /// 1 standing, and 0 from a slow walk up.
    float stillness() const { return smooth_ramp(0.3F, 0.05F, body.pace()) * body.footing(); }
    /// Between the shoulders.
    Vec3 collar() const;

    /// Turns the chest, and the hips a little with it. Do this and `shift` before placing the arms.
    void bend(const skeleton::Tilt& tilt);
    /// Moves the hips over the feet.
    void shift(const Vec3& by);
    void nod(const skeleton::Tilt& tilt) { posture.stance.head = posture.stance.head + tilt; }

    void arm(skeleton::Side side, const ArmShape& shape, const gfx::HandShape& hand);
    void arms(const ArmShape& shape, const gfx::HandShape& hand);
    /// Draws a posed arm out by `metres`. The shoulder goes with it, as it does in a full reach.
    void stretch(skeleton::Side side, float metres);
    /// Gives way by `share` to the swing of a run.
    void arm_unless_running(skeleton::Side side, const ArmShape& shape, const gfx::HandShape& hand,
                            float share = 1);
    /// Swings with the stride.
    ArmShape loose_shape(skeleton::Side side) const;
    void loose_arm(skeleton::Side side);
};

}  // namespace recess::view
