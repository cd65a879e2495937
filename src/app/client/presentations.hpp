#pragma once

#include "core/rules.hpp"
#include "view/presentation.hpp"

namespace recess::app {

/// Throws an Error if the game has none.
const view::Presentation& presentation_of(const Rules& rules);

}  // namespace recess::app
