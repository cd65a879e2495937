#pragma once

// A finished match as text. Each ends in a newline.

#include <cstdint>
#include <string>

#include "match/match.hpp"

namespace recess::app {

std::string result_json(const match::Match& match, std::uint32_t seed);
/// One line for people.
std::string result_line(const match::Match& match, std::uint32_t seed);
/// That line, and a table of the players under it.
std::string box_score(const match::Match& match, std::uint32_t seed);

}  // namespace recess::app
