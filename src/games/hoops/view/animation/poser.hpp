#pragma once

#include <optional>

#include "games/hoops/view/animation/cue.hpp"
#include "view/animation/locomotion.hpp"

namespace recess::hoops {

/// Where the first-person camera is, in the figure's frame.
struct Viewpoint {
    skeleton::Placement frame;  ///< +z into the picture and +y up it.
    float pitch = 0;
    float width = 1;  ///< Of the field of view, against the one that the poses are composed for.
};

/// What an act works with: it is handed the moving body's posture, and changes what it cares about. Points
/// and directions for one side are (outward, up, ahead), in metres.
struct Poser {
    const skeleton::Rig& rig;
    const view::Locomotion& body;
    const Cue& cue;
    float ball_radius = 0;
    skeleton::Tilt toward_ball;  ///< From the chest, smoothed, and no further round than arms reach.
    Vec3 interest{};             ///< The cue's, in the figure's frame.
    std::optional<Viewpoint> viewpoint;
    view::Posture posture;

    /// A sine wave that starts with the act.
    float wave(float hertz) const { return std::sin(2 * pi * hertz * cue.age_s); }

    /// Turns the chest, and the hips a little with it. Do this before placing the arms.
    void bend(const skeleton::Tilt& tilt);
    /// Between the shoulders.
    Vec3 collar() const;

    void arm(skeleton::Side side, const view::ArmShape& shape, const gfx::HandShape& hand);
    void arms(const view::ArmShape& shape, const gfx::HandShape& hand);
    /// Swings with the stride.
    view::ArmShape loose_shape(skeleton::Side side) const;
    void loose_arm(skeleton::Side side);
    /// Lays a hand on a ball at `ball`, or `gap` away from it.
    void touch(skeleton::Side side, const skeleton::Placement& ball, const view::Touch& how, float gap = 0);
    /// Takes the ball in both hands.
    void hold(const skeleton::Placement& ball, const view::Touch& left, const view::Touch& right);
};

}  // namespace recess::hoops
