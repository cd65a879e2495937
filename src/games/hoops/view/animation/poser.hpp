#pragma once

#include <optional>

#include "games/hoops/view/animation/cue.hpp"
#include "view/animation/poser.hpp"

namespace recess::hoops {

/// Where the first-person camera is, in the figure's frame.
struct OwnEyes {
    skeleton::Placement frame;  ///< +z into the picture and +y up it.
    float pitch = 0;
    float width = 1;  ///< Of the field of view, against the one that the poses are composed for.
    float bob = 1;    ///< How much of the stride the player wants to see.
};

/// What an act works with.
struct Poser : view::Poser {
    const Cue& cue;
    float ball_radius = 0;
    skeleton::Tilt toward_ball;  ///< From the chest, smoothed, and no further round than arms reach.
    Vec3 interest{};             ///< The cue's, in the figure's frame before any leap.
    std::optional<OwnEyes> viewpoint;

    /// Lays a hand on a ball at `ball`, or `gap` away from it.
    void touch(skeleton::Side side, const skeleton::Placement& ball, const view::Touch& how, float gap = 0);
    /// Takes the ball in both hands.
    void hold(const skeleton::Placement& ball, const view::Touch& left, const view::Touch& right);
};

}  // namespace recess::hoops
