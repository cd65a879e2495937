#pragma once

#include <optional>

#include "app/front/playground/plan.hpp"
#include "gfx/camera.hpp"

namespace recess::app::playground {

/// Frames a place's subject in the middle of what a panel leaves of a picture. `covered` is the share of its
/// width that the panel takes, from the left.
gfx::Camera camera_for(const Place& place, glm::ivec2 pixels, float covered);

/// A camera that flies in an arc to a goal, which may itself move. A flight may begin at any moment of
/// another, and neither its place nor its speed jumps.
class Flight {
public:
    /// From wherever the camera is, and as fast as it is going.
    void take_off();
    /// From somewhere else, straight down to the goal.
    void swoop_from(const gfx::Camera& camera, float duration_s);
    /// The camera is at its goal from now on.
    void land() { progress_ = 1; }

    const gfx::Camera& advance(const gfx::Camera& goal, float delta_s);
    const gfx::Camera& camera() const { return camera_; }
    /// From 0 to 1.
    float progress() const { return progress_; }

private:
    /// Settled when the goal is first seen.
    struct Course {
        float duration_s = 0;
        float arc_m = 0;
    };

    gfx::Camera between(const gfx::Camera& goal);

    gfx::Camera camera_;
    Vec3 velocity_{};
    gfx::Camera start_;
    Vec3 start_velocity_{};
    std::optional<Course> course_;
    float turn_ = 0;  ///< From the start's yaw to the goal's, kept from flipping to the other way round.
    float progress_ = 1;
};

}  // namespace recess::app::playground
