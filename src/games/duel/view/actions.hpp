#pragma once

// What a player of Duel can do, and what does it.

#include <array>
#include <cstdint>

#include "games/duel/rules/setup.hpp"
#include "input/keymap.hpp"
#include "input/prompts.hpp"

namespace recess::duel {

/// The attacks come last, in the order of Attack.
enum class Action : std::uint8_t {
    left,
    right,
    jump,
    crouch,
    block,
    light_punch,
    heavy_punch,
    light_kick,
    heavy_kick
};

/// By Action. Each attack has a key under the right hand too, for whoever aims by eye.
inline constexpr std::array<input::Binding, 9> default_bindings{{
    {"duel.left", {input::Key::a, input::Key::left, input::Pad::move_left}, "Left"},
    {"duel.right", {input::Key::d, input::Key::right, input::Pad::move_right}, "Right"},
    {"duel.jump", {input::Key::w, input::Key::up, input::Pad::move_up}, "Jump"},
    {"duel.crouch", {input::Key::s, input::Key::down, input::Pad::move_down}, "Crouch", input::Press::hold},
    {"duel.block", {input::Key::space, input::Pad::left_trigger}, "Block", input::Press::hold},
    {"duel.light_punch", {input::Mouse::left, input::Key::u, input::Pad::right_bumper}, "Light punch"},
    {"duel.heavy_punch", {input::Mouse::right, input::Key::i, input::Pad::right_trigger}, "Heavy punch"},
    {"duel.light_kick",
     {input::Key::q, input::Key::j, input::Mouse::back, input::Pad::left_bumper},
     "Light kick"},
    {"duel.heavy_kick",
     {input::Key::e, input::Key::k, input::Mouse::forward, input::Pad::south},
     "Heavy kick"},
}};

constexpr Action action_of(Attack attack) {
    return static_cast<Action>(static_cast<int>(Action::light_punch) + static_cast<int>(attack));
}

constexpr const input::Binding& binding_of(Action action) {
    return default_bindings[static_cast<std::size_t>(action)];
}

using input::Prompts;

}  // namespace recess::duel
