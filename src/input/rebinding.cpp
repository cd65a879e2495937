#include "input/rebinding.hpp"

#include <SDL_keyboard.h>
#include <fmt/core.h>

#include <algorithm>

namespace recess::input {
namespace {

std::vector<NamedControl> name_every_control() {
    constexpr std::array mouse_names{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"};
    constexpr std::array pad_names{"A",      "B",       "X",    "Y",      "Back",    "Guide", "Start",
                                   "L3",     "R3",      "LB",   "RB",     "Up",      "Down",  "Left",
                                   "Right",  "LT",      "RT",   "L Left", "L Right", "L Up",  "L Down",
                                   "R Left", "R Right", "R Up", "R Down"};
    static_assert(pad_names.size() == static_cast<std::size_t>(Pad::look_down) + 1);

    std::vector<NamedControl> all;
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_AUDIOFASTFORWARD; ++code) {
        const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
        const bool usable = !name.empty() && std::ranges::find(all, name, &NamedControl::name) == all.end();
        all.push_back({usable ? name : fmt::format("Key {}", code), static_cast<Key>(code)});
    }
    for (std::size_t i = 0; i < mouse_names.size(); ++i)
        all.push_back({mouse_names[i], static_cast<Mouse>(i)});
    for (std::size_t i = 0; i < pad_names.size(); ++i) {
        all.push_back({fmt::format("Pad {}", pad_names[i]), static_cast<Pad>(i)});
    }
    return all;
}

}  // namespace

Control control_in(const Binding& binding, Slot slot) {
    for (const Control control : binding.controls) {
        if (control != Control{} && control.device() == slot.device && slot.index-- == 0) return control;
    }
    return {};
}

Binding with_control(Binding binding, Slot slot, Control control) {
    const Binding before = binding;
    binding.controls = {};
    std::size_t count = 0;
    for (const Slot place : all_slots) {
        const bool replaced = place.device == slot.device && place.index == slot.index;
        const Control kept = replaced ? control : control_in(before, place);
        if (kept != Control{} && !binding.has(kept)) binding.controls[count++] = kept;
    }
    return binding;
}

std::vector<Binding> conflicts(const Keymap& keymap, std::span<const Binding> actions, const Binding& action,
                               Control control) {
    std::vector<Binding> rivals;
    for (const Binding& other : actions) {
        if (control != Control{} && other.name != action.name && keymap[other].has(control))
            rivals.push_back(other);
    }
    return rivals;
}

std::span<const NamedControl> named_controls() {
    static const std::vector<NamedControl> all = name_every_control();
    return all;
}

}  // namespace recess::input
