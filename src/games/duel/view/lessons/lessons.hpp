#pragma once

#include "games/duel/rules/events.hpp"
#include "view/lesson.hpp"

namespace recess::duel {

/// Seat 1 is left for the lesson to play.
match::Match lesson_match(const Rules& rules, const MatchOptions& match_options, Mode mode);

std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& match_options);
std::unique_ptr<view::Lesson> make_training(const Rules& rules, const MatchOptions& match_options);

}  // namespace recess::duel
