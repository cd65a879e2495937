#pragma once

// The day's challenge, and the command line's.

#include <optional>
#include <string>

#include "core/rules.hpp"
#include "games/hoops/rules/challenges/official.hpp"

namespace recess::app {

hoops::Heat todays_heat();

/// `options`, with today's challenge and seed in place of `--challenge daily`, and the standard layout for a
/// challenge whose seed was not chosen. Throws an Error if the daily one is given a seed.
MatchOptions with_heat_settled(MatchOptions options);

/// What settled options ask for, if they ask for a challenge.
std::optional<hoops::Heat> heat_in(const MatchOptions& options);

/// "Shooting", "Daily shooting" or "Shooting, seed 7".
std::string heat_title(const hoops::Heat& heat);
/// The name of the leaderboard that a run of it would go to.
std::string board_of(const hoops::Heat& heat);

}  // namespace recess::app
