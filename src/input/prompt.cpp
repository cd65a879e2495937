#include "input/prompt.hpp"

#include <SDL_keyboard.h>

#include <array>
#include <string_view>

namespace recess::input {
namespace {

using Shape = Prompt::Shape;

/// SDL names Latin keys by their capitals, but not Greek or Cyrillic ones. Theirs are 32 places earlier too.
SDL_Keycode as_on_keycap(SDL_Keycode letter) {
    const auto code = static_cast<char32_t>(letter);
    const bool greek = code >= U'α' && code <= U'ω' && code != U'ς';
    const bool cyrillic = code >= U'а' && code <= U'я';
    return greek || cyrillic ? letter - 32 : letter;
}

std::string key_legend(Key key) {
    switch (key) {
        case Key::enter: return "Enter";
        case Key::escape: return "Esc";
        case Key::left_ctrl: return "Ctrl";
        case Key::left_shift: return "Shift";
        case Key::left_alt: return "Alt";
        case Key::right_ctrl: return "R Ctrl";
        case Key::right_shift: return "R Shift";
        default: break;
    }
    const auto scancode = static_cast<SDL_Scancode>(key);
    const std::string_view local = SDL_GetKeyName(as_on_keycap(SDL_GetKeyFromScancode(scancode)));
    return std::string(local.empty() ? SDL_GetScancodeName(scancode) : local);
}

Prompt mouse_prompt(Mouse button) {
    switch (button) {
        case Mouse::left: return {Shape::mouse_left};
        case Mouse::middle: return {Shape::mouse_middle};
        case Mouse::right: return {Shape::mouse_right};
        case Mouse::back: return {Shape::key, "Mouse 4"};
        case Mouse::forward: return {Shape::key, "Mouse 5"};
    }
    return {};
}

Prompt pad_prompt(Pad button) {
    if (button >= Pad::look_left) return {Shape::pad_stick, "R"};
    if (button >= Pad::move_left) return {Shape::pad_stick, "L"};
    constexpr std::array legends{"A",  "B",  "X",  "Y",    "Back", "Guide", "Start", "L3", "R3",
                                 "LB", "RB", "Up", "Down", "Left", "Right", "LT",    "RT"};
    static_assert(legends.size() == static_cast<std::size_t>(Pad::move_left));
    return {button <= Pad::north ? Shape::pad_button : Shape::pad_shoulder,
            legends[static_cast<std::size_t>(button)]};
}

}  // namespace

Prompt prompt(Control control) {
    switch (control.kind) {
        case Control::Kind::key: return {Shape::key, key_legend(static_cast<Key>(control.code))};
        case Control::Kind::mouse: return mouse_prompt(static_cast<Mouse>(control.code));
        case Control::Kind::pad: return pad_prompt(static_cast<Pad>(control.code));
        case Control::Kind::none: break;
    }
    return {};
}

Prompt prompt(const Binding& binding, Device device) {
    for (const Control control : binding.controls) {
        if (control != Control{} && control.device() == device) return prompt(control);
    }
    return {Shape::key, "?"};
}

Prompt look_prompt(Device device) {
    return device == Device::pad ? prompt(Pad::look_up) : Prompt{Shape::mouse};
}

}  // namespace recess::input
