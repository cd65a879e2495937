#pragma once

// Which challenges there are, and the one setup under which each counts. A leaderboard builds that for
// itself, and takes nothing from a player but the first seat's inputs.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/rules.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline constexpr std::array challenges{Challenge::shooting, Challenge::passing, Challenge::defending};

/// The layout that the menus offer, so that one player's runs and everyone's scores compare.
inline constexpr std::uint32_t standard_seed = 1;

/// Whatever the inputs, a run under an official setup is over by this tick.
inline constexpr int longest_challenge_ticks = 66 * tick_rate;

/// A challenge with one layout.
struct Heat {
    Challenge challenge = Challenge::shooting;
    std::uint32_t seed = standard_seed;

    bool operator==(const Heat&) const = default;
};

std::string_view name_of(Challenge challenge);   ///< As typed: "shooting".
std::string_view title_of(Challenge challenge);  ///< As shown: "Shooting".
std::optional<Challenge> challenge_named(std::string_view name);

/// The challenges take turns by the day in UTC, and the seed is the date as the number YYYYMMDD.
Heat daily_heat(std::int64_t unix_seconds);

/// What `--challenge` and `--seed` name. Throws an Error if that is nothing, or if the options would change
/// the official setup. Rules have no clock, so whoever has one puts the day's heat in place of `daily` first.
Heat heat_asked_for(const MatchOptions& match_options);

/// The shipped Park and tuning, for a minute. The score of a run is its `Outcome::score[0]`.
Setup official_setup(const Heat& heat, const PlayerKey& key);

/// The least scores that win bronze, silver and gold.
std::array<int, 3> medal_scores(Challenge challenge);

/// How many of those `score` reaches: 0 for no medal, and 3 for gold.
int medal_rank(Challenge challenge, int score);

/// The rank of the medal that the last `points` of `score` won, or 0.
int medal_just_won(Challenge challenge, int score, int points);

}  // namespace recess::hoops
