#pragma once

// The display options' values, from text. Each throws an Error that names the option and says what it takes.

#include <string_view>

#include "app/client/display_options.hpp"

namespace recess::app {

/// "1280x720".
glm::ivec2 parse_window(std::string_view text);
gfx::Quality parse_quality(std::string_view text);

}  // namespace recess::app
