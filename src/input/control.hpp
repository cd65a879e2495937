#pragma once

// The things that a player can press.

#include <cstdint>

namespace recess::input {

// clang-format off

/// A position on the keyboard, named after its legend on a US one. The values are USB's usage codes, so any
/// other key has one too.
enum class Key : std::uint16_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    one, two, three, four, five, six, seven, eight, nine, zero,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket,
    comma = 54, period, slash,
    f11 = 68,
    home = 74, page_up, del, end, page_down, right, left, down, up,
    keypad_enter = 88,
    left_ctrl = 224, left_shift, left_alt,
    right_ctrl = 228, right_shift
};

enum class Mouse : std::uint8_t { left, middle, right, back, forward };

/// Face buttons go by position. Each direction of a stick counts as a control of its own.
enum class Pad : std::uint8_t {
    south, east, west, north, select, guide, start, left_stick, right_stick, left_bumper, right_bumper,
    up, down, left, right,
    left_trigger, right_trigger,
    move_left, move_right, move_up, move_down,
    look_left, look_right, look_up, look_down
};

// clang-format on

/// What prompts are drawn for. The keyboard and the mouse are used together.
enum class Device : std::uint8_t { desk, pad };

/// Any key, button, trigger or direction of a stick.
struct Control {
    enum class Kind : std::uint8_t { none, key, mouse, pad };

    Kind kind = Kind::none;
    std::uint16_t code = 0;

    constexpr Control() = default;
    constexpr Control(Key key) : kind(Kind::key), code(static_cast<std::uint16_t>(key)) {}
    constexpr Control(Mouse button) : kind(Kind::mouse), code(static_cast<std::uint16_t>(button)) {}
    constexpr Control(Pad button) : kind(Kind::pad), code(static_cast<std::uint16_t>(button)) {}

    constexpr Device device() const { return kind == Kind::pad ? Device::pad : Device::desk; }
    constexpr bool operator==(const Control&) const = default;
};

}  // namespace recess::input
