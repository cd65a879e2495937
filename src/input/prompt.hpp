#pragma once

#include <cstdint>
#include <string>

#include "input/keymap.hpp"

namespace recess::input {

/// What to draw to say "press this".
struct Prompt {
    enum class Shape : std::uint8_t {
        none,
        key,         ///< A key cap.
        mouse,       ///< A mouse with no button lit: move it.
        mouse_left,  ///< A mouse with that button lit.
        mouse_middle,
        mouse_right,
        pad_button,    ///< Round: "A", "B", "X" or "Y".
        pad_shoulder,  ///< A pill: "LT", "RB", "Start", "Up".
        pad_stick,     ///< "L" or "R".
    };

    Shape shape = Shape::none;
    std::string legend;  ///< UTF-8. A key's is what is printed on it in the player's layout.
};

Prompt prompt(Control control);
Prompt prompt(const Binding& binding, Device device);
/// For looking around.
Prompt look_prompt(Device device);

}  // namespace recess::input
