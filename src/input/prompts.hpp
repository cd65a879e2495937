#pragma once

#include <type_traits>

#include "input/prompt.hpp"

namespace recess::input {

/// What to draw for each thing that a player can do, as they have bound it and on the device that they hold.
struct Prompts {
    Device device = Device::desk;
    const Keymap& keymap;

    Prompt operator[](const Binding& binding) const { return prompt(keymap[binding], device); }

    /// For a game's own enum of actions, which has a `binding_of` beside it.
    template <class Action>
        requires std::is_enum_v<Action>
    Prompt operator[](Action action) const {
        return (*this)[binding_of(action)];
    }
};

}  // namespace recess::input
