#pragma once

// A season is its seed and its results. The schedule, the table, the bracket and the leaders are all worked
// out from those, so none can disagree with another. Teams are places in `Teams`.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/hoops/league/teams.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::league {

inline constexpr int regular_rounds = team_count - 1;
inline constexpr int semi_final_round = regular_rounds;
inline constexpr int final_round = semi_final_round + 1;
inline constexpr int round_count = final_round + 1;
inline constexpr int play_off_places = 4;

struct Fixture {
    int round = 0;
    /// The home team and the visitors, who are the match's teams 0 and 1. In the play-offs, the home team is
    /// the one that finished higher.
    std::array<int, 2> teams{};

    /// 0 at home and 1 away.
    std::optional<int> side_of(int team) const;
    bool operator==(const Fixture&) const = default;
};

struct Result {
    Fixture fixture;
    std::array<int, 2> score{};
    std::array<hoops::Statistics, hoops::max_players> box{};  ///< By seat.

    /// Empty after a draw, except in the play-offs, where the home team goes through.
    std::optional<int> winner() const;
};

struct Standing {
    int team = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int scored = 0;
    int conceded = 0;

    int played() const { return won + drawn + lost; }
    int points() const { return 2 * won + drawn; }
};

struct Leader {
    int team = 0;
    int player = 0;  ///< In its squad.
    int total = 0;
    int matches = 0;
};

struct Season {
    std::uint32_t seed = 0;
    std::vector<Result> results;  ///< Of whole rounds, in order.

    /// The next to be played, or `round_count` once the season is over.
    int round() const { return results.empty() ? 0 : results.back().fixture.round + 1; }
    bool over() const { return round() == round_count; }
    /// None for a play-off round whose teams are not yet known.
    std::vector<Fixture> fixtures(int of_round) const;
    /// As the table stands.
    std::vector<Fixture> semi_finals() const;
    std::optional<Fixture> next_fixture_of(int team) const;
    /// Null until it has been played.
    const Result* result_of(const Fixture& fixture) const;
    /// Throws an Error unless they are the results of the next round's fixtures, in their order.
    void add_round(const std::vector<Result>& played);

    /// Of the round robin: by points, then by the difference in score, then by what was scored.
    std::vector<Standing> table() const;
    /// From 0.
    int place_of(int team) const;
    /// Every player, from the highest total down. The play-offs count.
    std::vector<Leader> leaders(int hoops::Statistics::*statistic) const;
    std::optional<int> champion() const;
};

}  // namespace recess::league
