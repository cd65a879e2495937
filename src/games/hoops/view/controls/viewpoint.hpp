#pragma once

#include "games/hoops/view/animation/performers.hpp"
#include "view/comfort.hpp"

namespace recess::hoops {

/// What the player's preferences make of the camera that a frame asks for.
class Viewpoint {
public:
    /// The viewer's `eye`, with only as much bob as they want.
    static Eye steadied(Eye eye, const Moment& moment);

    /// `placed` is the camera of `mode`. A player who is not in their own head is seen from over the
    /// shoulder.
    gfx::Camera finish(const gfx::Camera& placed, view::CameraMode mode, const Moment& moment);

private:
    gfx::Camera over_shoulder(gfx::Camera camera, const Moment& moment);
    void feel(const Moment& moment);

    view::Shake shake_;
    float aiming_ = 0;  ///< From 0 to 1.
};

}  // namespace recess::hoops
