#pragma once

// A finished match as text. Each result ends in a newline.

#include <cstdint>
#include <string>
#include <string_view>

#include "match/match.hpp"

namespace recess::cli {

/// `text` in quotes, escaped.
std::string json_string(std::string_view text);

std::string result_json(const match::Match& match, std::uint32_t seed);
/// One line for people.
std::string result_line(const match::Match& match, std::uint32_t seed);
/// That line, and a table of the players under it.
std::string box_score(const match::Match& match, std::uint32_t seed);

}  // namespace recess::cli
