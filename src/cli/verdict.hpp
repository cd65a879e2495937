#pragma once

#include <string>

#include "core/rules.hpp"

namespace recess::cli {

/// How a match of `length_s` ended, in words that suit its shape: a race, one team against the game, all
/// against all, or teams.
std::string verdict(const GameInfo& info, const Roster& roster, const Outcome& outcome, double length_s);

}  // namespace recess::cli
