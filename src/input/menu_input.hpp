#pragma once

#include <array>
#include <string>

#include "input/devices.hpp"

namespace recess::input {

/// One frame of a player's hands, as a menu sees them.
struct MenuInput {
    Vec2 pointer{-1, -1};  ///< In pixels from the top left of the picture.
    bool pointer_moved = false;
    bool click = false;         ///< The left button went down.
    bool pointer_held = false;  ///< It is down, as in a drag.
    float wheel = 0;            ///< Notches, away from the player.

    // From the keys or the pad. The directions and `erase` repeat while held.
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool confirm = false;
    bool back = false;
    int erase = 0;  ///< Characters before the caret: a slow frame may hold several presses.
    bool erase_ahead = false;
    bool home = false;
    bool end = false;
    bool select_all = false;
    int page = 0;  ///< −1 or 1 to turn to the tab before or after.

    std::string text;  ///< Typed, in UTF-8.
    Device device = Device::desk;
};

class MenuReader {
public:
    /// Call once a frame.
    MenuInput read(const Devices& devices, float delta_s);

private:
    Vec2 pointer_{-1, -1};
    std::array<float, 5> until_repeat_s_{};  ///< For the four directions and `erase`.
};

}  // namespace recess::input
