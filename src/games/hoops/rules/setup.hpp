#pragma once

// From the user's options and the data files to a Setup.

#include <array>

#include "core/rules.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr OptionInfo team_size_option{"team-size", "1..3", "3", "Players a side"};
inline constexpr OptionInfo map_option{"map", "NAME|FILE", "park",
                                       "A shipped court, one of your own, or a court file"};
inline constexpr OptionInfo party_option{
    "party", "RULE[,RULE]", "none",
    "wind, trampolines, trapdoors, cannons, moving-hoop, mayhem, three-teams"};
inline constexpr OptionInfo minutes_option{"minutes", "X", "5", "Length of the match"};
inline constexpr OptionInfo tuning_option{"tuning", "FILE", "", "A file of changes to the shipped tuning"};
inline constexpr OptionInfo challenge_option{
    "challenge", "NAME", "", "A challenge for one, offline: shooting, passing, defending or daily"};
inline constexpr std::array options{team_size_option, map_option,    party_option,
                                    minutes_option,   tuning_option, challenge_option};

/// Throws an Error that names a bad option, or a file, its line and the cause.
Setup make_setup(const MatchOptions& match_options);

/// Throws an Error if numbers that are each in range do not fit together.
void check_setup(const Setup& setup);

}  // namespace recess::hoops
