#include "view/comfort.hpp"

#include <cmath>

namespace recess::view {

void Shake::advance(float delta_s) {
    constexpr float settling_s = 0.45F;
    strength_ = approach(strength_, 0, std::abs(delta_s) / settling_s);
    age_s_ = strength_ > 0 ? age_s_ + std::abs(delta_s) : 0;
}

// The rates share no rhythm, and are slow enough for 30 frames a second to show.
Vec2 Shake::swing() const {
    constexpr Vec2 widest{radians(0.7F), radians(1.3F)};
    return widest * square(strength_) * Vec2{sine(2 * pi * 8.3F * age_s_), sine(2 * pi * 11 * age_s_)};
}

gfx::Camera comfortable(gfx::Camera camera, CameraMode mode, const Shake& shake,
                        const Preferences& preferences) {
    if (mode == CameraMode::free || mode == CameraMode::backdrop) return camera;
    if (mode == CameraMode::first_person || mode == CameraMode::follow) {
        const float preferred = 2 * std::atan(std::tan(radians(preferences.field_of_view) / 2) * 9 / 16);
        camera.vertical_fov =
            preferred + (camera.vertical_fov - gfx::Camera{}.vertical_fov) * preferences.zoom;
    } else {
        constexpr float fixed_lens = radians(44);
        camera.vertical_fov = mix(fixed_lens, camera.vertical_fov, preferences.zoom);
    }
    camera.roll *= preferences.roll;
    camera.yaw += shake.swing().x * preferences.shake;
    camera.pitch += shake.swing().y * preferences.shake;
    return camera;
}

}  // namespace recess::view
