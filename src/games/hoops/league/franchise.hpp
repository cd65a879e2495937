#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/hoops/league/season.hpp"
#include "match/match.hpp"

namespace recess::league {

inline constexpr int longest_match_minutes = 10;

/// One player's team, and all its seasons.
struct Franchise {
    std::uint32_t seed = 0;
    int team = 0;  ///< The player is the first of its squad.
    /// Replaces that team's name and look. Its style, squad and court stay.
    std::optional<hoops::Club> own_club;
    Skill skill = Skill::pro;  ///< Of every bot.
    int minutes = 3;
    std::vector<Season> seasons;

    const Season& season() const { return seasons.back(); }
    void begin_season();
    /// The stock teams, with the player's own among them.
    Teams field(Teams stock) const;
};

/// The visitors' jersey, changed if it could be taken for the home team's.
hoops::Jersey away_jersey(const hoops::Jersey& home, hoops::Jersey visitors);

/// A fixture of the current season before its first tick, with a bot in every seat. The same fixture always
/// gives the same match.
match::Match stage(const Rules& hoops_rules, const Teams& teams, const Franchise& franchise,
                   const Fixture& fixture);

Result result_from(const Fixture& fixture, const Value& last_state);

/// Bots play what is left of it, in every seat.
Result play_out(const Fixture& fixture, match::Match& match);

/// Every fixture of the next round, played by bots.
std::vector<Result> simulate_round(const Rules& hoops_rules, const Teams& teams, const Franchise& franchise);

}  // namespace recess::league
