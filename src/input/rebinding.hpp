#pragma once

// What a controls screen and a settings file need of bindings.

#include <span>
#include <string>
#include <vector>

#include "input/keymap.hpp"

namespace recess::input {

/// One of a binding's places: it has a first and a second control on each device.
struct Slot {
    Device device = Device::desk;
    int index = 0;
};

inline constexpr std::array<Slot, 4> all_slots{
    {{Device::desk, 0}, {Device::desk, 1}, {Device::pad, 0}, {Device::pad, 1}}};

/// `Control{}` if it is empty.
Control control_in(const Binding& binding, Slot slot);
/// `Control{}` empties the slot. A second control with no first moves up, and none is held twice.
Binding with_control(Binding binding, Slot slot, Control control);

/// The other actions, of those declared in `actions`, that `control` also works.
std::vector<Binding> conflicts(const Keymap& keymap, std::span<const Binding> actions, const Binding& action,
                               Control control);

struct NamedControl {
    std::string name;  ///< A key's is that of its position on a US keyboard, whatever the layout.
    Control control;
};

/// Every control that can be bound, each with a name of its own.
std::span<const NamedControl> named_controls();

}  // namespace recess::input
