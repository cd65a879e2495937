#pragma once

// What a player of Hoops can do, and what does it.

#include <array>
#include <cstdint>

#include "input/prompt.hpp"

namespace recess::hoops {

enum class Action : std::uint8_t { forward, left, back, right, jump, dash, aim, charge, pass };

/// By Action.
inline constexpr std::array<input::Binding, 9> default_bindings{{
    {"hoops.forward", {input::Key::w, input::Key::up, input::Pad::move_up}, "Forward"},
    {"hoops.left", {input::Key::a, input::Key::left, input::Pad::move_left}, "Left"},
    {"hoops.back", {input::Key::s, input::Key::down, input::Pad::move_down}, "Back"},
    {"hoops.right", {input::Key::d, input::Key::right, input::Pad::move_right}, "Right"},
    {"hoops.jump", {input::Key::space, input::Pad::south}, "Jump", input::Press::hold},
    {"hoops.dash",
     {input::Key::left_shift, input::Key::right_shift, input::Pad::right_bumper, input::Pad::left_stick},
     "Dash"},
    {"hoops.aim", {input::Mouse::right, input::Pad::left_trigger}, "Aim", input::Press::hold},
    {"hoops.shoot", {input::Mouse::left, input::Pad::right_trigger}, "Shoot", input::Press::hold},
    {"hoops.pass",
     {input::Key::left_ctrl, input::Key::right_ctrl, input::Pad::left_bumper},
     "Pass",
     input::Press::hold},
}};

/// What to draw for each thing that a player can do. On a pad, the four directions are all the left stick.
struct Prompts {
    explicit Prompts(input::Device last_used = input::Device::desk, const input::Keymap& keymap = {});

    const input::Prompt& operator[](Action action) const { return actions[static_cast<std::size_t>(action)]; }

    input::Device device;
    std::array<input::Prompt, default_bindings.size()> actions;
    input::Prompt look;
    input::Prompt pause;
    input::Prompt replay;
    input::Prompt rematch;
};

}  // namespace recess::hoops
