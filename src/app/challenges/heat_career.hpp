#pragma once

// Challenges in a career. They are kept as a game of their own, so that they stay out of Hoops' averages.

#include <string_view>

#include "games/hoops/rules/challenges/official.hpp"
#include "profile/progress.hpp"

namespace recess::app {

inline constexpr std::string_view challenge_career = "challenge";

/// A run that has just ended. It counts as won if it takes a medal. Only on the standard layout is its score
/// a statistic, named after the challenge, since scores on others do not compare.
profile::Played played_heat(const hoops::Heat& heat, int score, int ticks);

}  // namespace recess::app
