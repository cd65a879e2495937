#pragma once

#include "gfx/camera.hpp"
#include "input/devices.hpp"
#include "input/prompt.hpp"
#include "view/preferences.hpp"
#include "view/roaming.hpp"

namespace recess::app {

/// A camera that the player flies.
class FreeFlight {
public:
    explicit FreeFlight(const view::Roaming& roaming) : roaming_(roaming) {}

    /// Takes over from another camera with no jump.
    void start_from(const gfx::Camera& camera);
    /// The mouse turns it only if `mouse_looks`, because elsewhere it is a pointer.
    void fly(const input::Devices& devices, const view::Preferences& preferences, bool mouse_looks,
             float delta_s);

    const gfx::Camera& camera() const { return camera_; }

    /// The player is pushing a key or a stick that flies.
    static bool wanted(const input::Devices& devices);
    static input::Prompt move_prompt(input::Device device);
    static input::Prompt climb_prompt(input::Device device);

private:
    view::Roaming roaming_;
    gfx::Camera camera_;
    Vec3 velocity_{};
};

}  // namespace recess::app
