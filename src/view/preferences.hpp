#pragma once

#include "input/keymap.hpp"

namespace recess::view {

/// How a player wants every game to look and handle. Views and controls read it afresh in each frame.
struct Preferences {
    float sensitivity = 1;  ///< Of the mouse.
    bool invert_look = false;
    float stick_sensitivity = 1;
    float aim_assist = 0.3F;  ///< From 0, none, to 1.
    float rumble = 1;         ///< From 0 to 1.

    float field_of_view = 90;  ///< In degrees, across a 16:9 picture. A wider picture shows more.
    bool third_person = false;
    float render_scale = 1;  ///< Of the world's picture. The HUD is always sharp.

    // How much of each kind of camera motion to keep, from 0 to 1.
    float bob = 1;
    float shake = 1;
    float roll = 1;
    float zoom = 1;

    bool colour_blind = false;  ///< Nothing is told by red against green.

    input::Keymap keymap;
};

inline constexpr Preferences standard_preferences;

}  // namespace recess::view
