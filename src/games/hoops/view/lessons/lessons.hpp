#pragma once

#include "view/lesson.hpp"

namespace recess::hoops {

/// One skill at a time, ending in a basket against a bot.
std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& match_options);

/// The chosen court with no clocks, alone or among bots of the chosen skill.
std::unique_ptr<view::Lesson> make_practice(const Rules& rules, const MatchOptions& match_options);

}  // namespace recess::hoops
