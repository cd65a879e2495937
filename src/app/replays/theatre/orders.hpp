#pragma once

// What a viewer can tell the theatre to do, and the keys and buttons that do it.

#include <array>
#include <cstdint>

#include "input/binding.hpp"

namespace recess::app {

enum class Order : std::uint8_t {
    previous_marker,
    back,  ///< A few seconds, or one tick while paused.
    play,
    forward,
    next_marker,
    slower,
    faster,
    reverse,
    camera,
    player,
    highlights,
    clip,
    hide,
    step_back,
    step_forward,
    leave,
};

/// By Order.
inline constexpr std::array<input::Binding, 16> order_bindings{{
    {"previous_marker",
     {input::Key::left_bracket, input::Key::page_up, input::Pad::left_bumper},
     "Previous moment"},
    {"back", {input::Key::left, input::Pad::left}, "Back 5 s, or a frame while paused"},
    {"play", {input::Key::space, input::Key::enter, input::Pad::south}, "Play or pause"},
    {"forward", {input::Key::right, input::Pad::right}, "On 5 s, or a frame while paused"},
    {"next_marker",
     {input::Key::right_bracket, input::Key::page_down, input::Pad::right_bumper},
     "Next moment"},
    {"slower", {input::Key::down, input::Key::minus, input::Pad::down}, "Slower"},
    {"faster", {input::Key::up, input::Key::equals, input::Pad::up}, "Faster"},
    {"reverse", {input::Key::r, input::Pad::left_stick}, "Reverse"},
    {"camera", {input::Key::c, input::Pad::west}, "Camera"},
    {"player", {input::Key::tab, input::Pad::right_stick}, "Next player"},
    {"highlights", {input::Key::g, input::Pad::start}, "Highlights"},
    {"clip", {input::Key::x, input::Pad::select}, "Start or end a clip"},
    {"hide", {input::Key::h, input::Pad::north}, "Hide the HUD"},
    {"step_back", {input::Key::comma}, "Back a frame"},
    {"step_forward", {input::Key::period}, "On a frame"},
    {"leave", input::back_binding.controls, "Leave"},
}};

constexpr const input::Binding& binding_of(Order order) {
    return order_bindings[static_cast<std::size_t>(order)];
}

}  // namespace recess::app
