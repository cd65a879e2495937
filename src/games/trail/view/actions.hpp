#pragma once

#include <array>

#include "games/trail/rules/moves.hpp"
#include "input/keymap.hpp"
#include "input/prompts.hpp"

namespace recess::trail {

/// By Move. A stick is slow to flick twice, so a pad has buttons too. Its cross is for chat and voice,
/// except on a run with nobody to talk to.
inline constexpr std::array<input::Binding, all_moves.size()> default_bindings{{
    {"trail.forward", {input::Key::w, input::Key::up, input::Pad::move_up, input::Pad::south}, "Forward; up"},
    {"trail.back",
     {input::Key::s, input::Key::down, input::Pad::move_down, input::Pad::left_trigger},
     "Back; down"},
    {"trail.left", {input::Key::a, input::Key::left, input::Pad::move_left, input::Pad::left_bumper}, "Left"},
    {"trail.right",
     {input::Key::d, input::Key::right, input::Pad::move_right, input::Pad::right_bumper},
     "Right"},
}};

inline constexpr std::array<input::Binding, all_moves.size()> cross_bindings{
    {{"forward", {input::Pad::up}},
     {"back", {input::Pad::down}},
     {"left", {input::Pad::left}},
     {"right", {input::Pad::right}}}};

constexpr const input::Binding& binding_of(Move move) {
    return default_bindings[static_cast<std::size_t>(move)];
}

using input::Prompts;

}  // namespace recess::trail
