#pragma once

#include <vector>

#include "core/rules.hpp"
#include "view/presentation.hpp"

namespace recess::app {

/// Throws an Error if the game has none.
const view::Presentation& presentation_of(const Rules& rules);

/// Of every game, and those that they share.
std::vector<input::Binding> rebindable_actions();

}  // namespace recess::app
