#pragma once

// What a pilot can do, and what does it.

#include <array>
#include <cstdint>

#include "input/keymap.hpp"
#include "input/prompts.hpp"

namespace recess::orbit {

enum class Action : std::uint8_t { climb, left, dive, right, fire, boost, brake, coast, scores };

/// By Action.
inline constexpr std::array<input::Binding, 9> default_bindings{{
    {"orbit.up", {input::Key::up, input::Key::w, input::Pad::move_up}, "Nose up"},
    {"orbit.left", {input::Key::left, input::Key::a, input::Pad::move_left}, "Left"},
    {"orbit.down", {input::Key::down, input::Key::s, input::Pad::move_down}, "Nose down"},
    {"orbit.right", {input::Key::right, input::Key::d, input::Pad::move_right}, "Right"},
    {"orbit.fire",
     {input::Key::space, input::Mouse::left, input::Pad::right_trigger, input::Pad::south},
     "Fire",
     input::Press::hold},
    {"orbit.boost",
     {input::Key::left_shift, input::Key::right_shift, input::Mouse::right, input::Pad::left_trigger},
     "Boost",
     input::Press::hold},
    {"orbit.brake",
     {input::Key::x, input::Key::left_ctrl, input::Pad::left_bumper},
     "Brake",
     input::Press::hold},
    {"orbit.coast", {input::Key::z, input::Pad::right_bumper}, "Engines off", input::Press::hold},
    {"orbit.scores", {input::Key::q, input::Pad::north}, "Scores"},
}};

constexpr const input::Binding& binding_of(Action action) {
    return default_bindings[static_cast<std::size_t>(action)];
}

using input::Prompts;

}  // namespace recess::orbit
