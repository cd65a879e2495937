#include "input/menu_input.hpp"

#include <algorithm>
#include <utility>

#include "input/binding.hpp"

namespace recess::input {
namespace {

constexpr float first_repeat_s = 0.4F;
constexpr float next_repeat_s = 0.09F;

constexpr Binding menu_up{"up", {Key::up, Pad::up, Pad::move_up}};
constexpr Binding menu_down{"down", {Key::down, Pad::down, Pad::move_down}};
constexpr Binding menu_left{"left", {Key::left, Pad::left, Pad::move_left}};
constexpr Binding menu_right{"right", {Key::right, Pad::right, Pad::move_right}};
constexpr Binding menu_erase{"erase", {Key::backspace}};
constexpr Binding menu_control{"control", {Key::left_ctrl, Key::right_ctrl}};
constexpr Binding previous_tab{"previous tab", {Key::page_up, Pad::left_bumper}};

bool pressed_or_repeated(const Binding& binding, const Devices& devices, float delta_s, float& wait_s) {
    const bool pressed = binding.pressed(devices);
    if (pressed || !binding.held(devices)) {
        wait_s = first_repeat_s;
        return pressed;
    }
    wait_s -= delta_s;
    if (wait_s > 0) return false;
    wait_s = next_repeat_s;
    return true;
}

}  // namespace

MenuInput MenuReader::read(const Devices& devices, float delta_s) {
    const auto backspaces = std::ranges::count_if(
        devices.edges(), [](const Edge& edge) { return edge.down && edge.control == Key::backspace; });
    const bool erasing = pressed_or_repeated(menu_erase, devices, delta_s, until_repeat_s_[4]);
    // A window that opens under a resting pointer is told where that is, and nobody has pointed at anything.
    const Vec2 before = std::exchange(pointer_, devices.pointer());
    return {.pointer = devices.pointer(),
            .pointer_moved = before != devices.pointer() && before != MenuInput{}.pointer,
            .click = devices.pressed(Mouse::left),
            .pointer_held = devices.held(Mouse::left),
            .wheel = devices.wheel(),
            .up = pressed_or_repeated(menu_up, devices, delta_s, until_repeat_s_[0]),
            .down = pressed_or_repeated(menu_down, devices, delta_s, until_repeat_s_[1]),
            .left = pressed_or_repeated(menu_left, devices, delta_s, until_repeat_s_[2]),
            .right = pressed_or_repeated(menu_right, devices, delta_s, until_repeat_s_[3]),
            .confirm = confirm_binding.pressed(devices),
            .back = back_binding.pressed(devices),
            .erase = std::max(static_cast<int>(backspaces), int{erasing}),
            .erase_ahead = devices.pressed(Key::del),
            .home = devices.pressed(Key::home),
            .end = devices.pressed(Key::end),
            .select_all =
                devices.pressed(Key::a) && (menu_control.held(devices) || menu_control.pressed(devices)),
            .page = int{next_tab_binding.pressed(devices)} - int{previous_tab.pressed(devices)},
            .text = devices.text(),
            .device = devices.last_used()};
}

}  // namespace recess::input
