#pragma once

// The editors' controls. Like a menu's, they cannot be rebound.

#include "input/binding.hpp"

namespace recess::app::editor_keys {

using input::Binding;
using input::Key;
using input::Pad;

inline constexpr Binding away{"away", {Key::w, Pad::move_up}};
inline constexpr Binding left{"left", {Key::a, Pad::move_left}};
inline constexpr Binding nearer{"nearer", {Key::s, Pad::move_down}};
inline constexpr Binding right{"right", {Key::d, Pad::move_right}};
inline constexpr Binding lower{"lower", {Key::q, Pad::left_trigger}};
inline constexpr Binding raise{"raise", {Key::e, Pad::right_trigger}};

inline constexpr Binding look_up{"look up", {Key::i, Pad::look_up}};
inline constexpr Binding look_left{"look left", {Key::j, Pad::look_left}};
inline constexpr Binding look_down{"look down", {Key::k, Pad::look_down}};
inline constexpr Binding look_right{"look right", {Key::l, Pad::look_right}};
inline constexpr Binding zoom_out{"zoom out", {Key::minus}};
inline constexpr Binding zoom_in{"zoom in", {Key::equals}};
inline constexpr Binding close_up{"close up", {Key::f, Pad::right_stick}};

inline constexpr Binding point_before{"point before", {Key::z, Key::page_up, Pad::left_bumper}};
inline constexpr Binding point_after{"point after", {Key::x, Key::page_down, Pad::right_bumper}};
// Where the bumpers turn a sheet's tabs.
inline constexpr Binding piece_before{"piece before", {Key::z, Pad::left_trigger}};
inline constexpr Binding piece_after{"piece after", {Key::x, Pad::right_trigger}};
inline constexpr Binding turn_left{"turn left", {Key::q}};
inline constexpr Binding turn_right{"turn right", {Key::e}};
inline constexpr Binding add{"add", {Key::r, Pad::west}};
inline constexpr Binding remove{"remove", {Key::del, Key::backspace}};
inline constexpr Binding undo{"undo", {Pad::north}};
inline constexpr Binding play{"play", {Key::p, Pad::start}};

inline constexpr Binding control{"control", {Key::left_ctrl, Key::right_ctrl}};
inline constexpr Binding shift{"shift", {Key::left_shift, Key::right_shift}};

}  // namespace recess::app::editor_keys
