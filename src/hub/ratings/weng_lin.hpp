#pragma once

// Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (JMLR 12, 2011): Algorithm 4, for the
// Plackett-Luce model, with the constants of OpenSkill.

#include <span>
#include <vector>

namespace recess::hub {

/// A belief about somebody's skill: a normal distribution.
struct Rating {
    double mu = 25;
    double sigma = 25.0 / 3;
};

using TeamRatings = std::vector<Rating>;

/// How far one match's performance strays from skill.
inline constexpr double performance_spread = 25.0 / 6;
/// How far skill may have moved since the last match. It keeps an old hand's rating from setting.
inline constexpr double skill_drift = 25.0 / 300;

/// The ratings after a match. `places` is by team: lower is better, and equal is a tie.
std::vector<TeamRatings> rate(std::vector<TeamRatings> teams, std::span<const int> places,
                              double drift = skill_drift);

/// What players see: 1000 to begin with, and 40 for each unit of the skill that they almost surely have.
int points_of(const Rating& rating);

}  // namespace recess::hub
