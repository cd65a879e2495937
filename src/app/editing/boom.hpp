#pragma once

#include <optional>
#include <span>

#include "gfx/camera.hpp"

namespace recess::app {

/// A camera that circles a point and looks down on it.
struct Boom {
    Vec3 target{0};
    float yaw = pi;  ///< Looking north, as the maps do.
    float pitch = radians(-42);
    float distance_m = 60;
    float nearest_m = 16;
    float farthest_m = 560;

    void turn(float right, float upward);
    void zoom(float factor);
    /// Turns as little as it can to see `places` from the side, with their greatest length across the
    /// picture.
    void face_broadside(std::span<const Vec3> places);
    /// Backs away until `camera` would show all of `places`.
    void frame(std::span<const Vec3> places, glm::ivec2 pixels, float covered_pixels);

    /// It puts the target in the middle of what `covered_pixels` at the left leave of the picture.
    gfx::Camera camera(glm::ivec2 pixels, float covered_pixels) const;
};

/// Where the line of sight through a pixel meets the level plane at `height`, unless that is out by the
/// horizon.
std::optional<Vec3> point_under(const gfx::Camera& camera, Vec2 pixel, float height);

}  // namespace recess::app
