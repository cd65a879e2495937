#pragma once

// Ranks and ladders. Each playlist has its own.

#include <array>

#include "hub_api/core/call.hpp"

namespace recess::hub_api {

inline constexpr Limit playlist_name_bytes{1, 32};

struct Rank {
    std::string_view name;
    int least_points = 0;
};

inline constexpr std::array<Rank, 6> ranks{{{"Bronze", 0},
                                            {"Silver", 1150},
                                            {"Gold", 1400},
                                            {"Platinum", 1650},
                                            {"Diamond", 1900},
                                            {"Champion", 2200}}};

/// An index into `ranks`.
constexpr std::size_t rank_at(int points) {
    std::size_t rank = 0;
    while (rank + 1 < ranks.size() && points >= ranks[rank + 1].least_points) ++rank;
    return rank;
}

struct Rung {
    static constexpr int last_position = 10'000;

    int position = 0;  ///< From 1, and shared by those with equal points. 0 if it is past `last_position`.
    std::string name;
    int points = 0;
    std::string rank;
    int matches = 0;
    int wins = 0;
    bool own = false;

    void describe(Fields& f) {
        f.need("position", position, {0, last_position});
        f.need("name", name, {0, 32});
        f.need("points", points, {0, 1'000'000});
        f.need("rank", rank, {1, 16});
        f.need("matches", matches, {0, 1'000'000'000});
        f.need("wins", wins, {0, 1'000'000'000});
        f.need("own", own);
    }
};

struct LadderQuery {
    std::string playlist;
    int count = 50;
    std::optional<net::PublicKey> key;  ///< Whose rung is `own`.

    void describe(Fields& f) {
        f.need("playlist", playlist, playlist_name_bytes);
        f.may("count", count, {0, 100});
        f.may("key", key);
    }
};

struct Ladder {
    std::vector<Rung> entries;
    std::optional<Rung> own;  ///< Nothing before the first ranked match.

    void describe(Fields& f) {
        f.need("entries", entries, {0, 100});
        f.may("own", own);
    }
};

inline constexpr Call<LadderQuery, Ladder> get_ladder{
    {Method::get, "/v1/ladder", Access::anyone,
     "The best players of a playlist, and where one player stands"}};

}  // namespace recess::hub_api
