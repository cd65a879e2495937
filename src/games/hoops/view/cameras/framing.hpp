#pragma once

// Pointing a camera, for all of Hoops' cameras.

#include <algorithm>

#include "games/hoops/view/moment.hpp"
#include "gfx/camera.hpp"

namespace recess::hoops {

inline gfx::Camera camera_looking(const Vec3& from, const Vec3& at) {
    return {.position = from, .yaw = yaw_of(at - from), .pitch = pitch_of(at - from)};
}

/// The nearest place to `point` from which the fence is not in the way.
inline Vec3 inside_cage(const Court& court, const Vec3& point) {
    constexpr float clearance_m = 0.6F;
    const float across = court.cage.width / 2 - clearance_m;
    const float along = court.cage.length / 2 - clearance_m;
    return {std::clamp(point.x, -across, across), point.y, std::clamp(point.z, -along, along)};
}

/// Looks at `subject`, zooming to keep the picture `height_m` high there, unless zooming troubles the player.
inline gfx::Camera camera_fitting(const Vec3& from, const Vec3& subject, float height_m,
                                  const Moment& moment) {
    constexpr float fixed_fov = radians(50);
    gfx::Camera camera = camera_looking(from, subject);
    const float fitting = std::min(2 * arctangent(height_m / 2, length(subject - from)), camera.vertical_fov);
    camera.vertical_fov = mix(fixed_fov, fitting, moment.preferences.zoom);
    return camera;
}

}  // namespace recess::hoops
