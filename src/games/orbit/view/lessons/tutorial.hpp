#pragma once

#include "view/lesson.hpp"

namespace recess::orbit {

std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& match_options);

}  // namespace recess::orbit
