#pragma once

// Options' values, from text. Each throws an Error that names the option and says what it takes.

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/client/display_options.hpp"
#include "core/roster.hpp"

namespace recess::app {

std::uint32_t parse_seed(std::string_view text);
/// "pro", or "rookie,legend".
std::vector<Skill> parse_skills(std::string_view text);
/// "1280x720".
glm::ivec2 parse_window(std::string_view text);
gfx::Quality parse_quality(std::string_view text);
int parse_count(std::string_view option, std::string_view text, int most);
double parse_seconds(std::string_view option, std::string_view text);

}  // namespace recess::app
