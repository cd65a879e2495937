#pragma once

#include "games/trail/view/moment.hpp"
#include "view/animation/spring.hpp"
#include "view/comfort.hpp"
#include "view/view.hpp"

namespace recess::trail {

/// Where a camera is, from the point that it turns about.
struct Rig {
    float yaw = 0;
    float elevation = 0;  ///< Of the eye. It is negative under a shaft that climbs.
    float distance = 0;
    float tilt = 0;  ///< How far below the middle of the picture that point is, as a share of its height.
};

/// A player's camera looks along the way, so that a key always means the same on the screen, and rises as far
/// as the stairs ahead need. The others are for watching.
class Cameras {
public:
    gfx::Camera place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels);

private:
    void follow(const Vec3& pivot, const Rig& rig, bool jump, float delta_s);

    view::Spring<Vec3> pivot_;
    view::Spring<float> yaw_;
    view::Spring<Vec3> boom_;  ///< Elevation, distance and tilt.
    view::Shake shake_;
    /// A change in any of these is a cut: the mode, the subject, its setbacks and the director's shot.
    std::array<int, 4> scene_{-1};
};

}  // namespace recess::trail
