#pragma once

#include <span>
#include <vector>

#include "view/hud/control_lists.hpp"

namespace recess::view {

/// A line for each action, under its label and as the player has bound it.
std::vector<ControlLine> plain_control_lines(std::span<const input::Binding> bindings, input::Device device,
                                             const input::Keymap& keymap);

}  // namespace recess::view
