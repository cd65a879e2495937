#pragma once

// Options' values, from text. Each throws an Error that names the option and says what it takes.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "app/client/display_options.hpp"
#include "net/address.hpp"

namespace recess::app {

/// "1280x720".
glm::ivec2 parse_window(std::string_view text);
gfx::Quality parse_quality(std::string_view text);
net::Address parse_bind(std::string_view text, std::uint16_t port);
std::string parse_short_text(std::string_view option, std::string_view text, std::size_t most_bytes);
/// A recording is read once here, so that a bad one is refused before a window opens.
gaze::Origin parse_gaze(std::string_view text);

}  // namespace recess::app
