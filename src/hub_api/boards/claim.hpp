#pragma once

// What a replay says of itself. The game looks at that before it sends one, and the hub before it re-runs
// one.

#include <span>

#include <replay/reader.hpp>

#include "catalog/boards.hpp"
#include "hub_api/boards.hpp"

namespace recess::hub_api {

struct Claim {
    replay::Reader reader;
    Value setup;           ///< The official one.
    std::int64_t day = 0;  ///< For which it counts: on a daily board, that may be yesterday.
};

/// Throws a Refusal unless `replay` claims to be a whole run of the board by this key, played by a person at
/// the usual speed. It reads no frame. The bytes must outlast the claim.
Claim read_claim(const catalog::Board& board, const PlayerKey& key, std::span<const std::uint8_t> replay,
                 std::int64_t today);

/// Of the state in which a run ended. Throws a Refusal if it earned none.
int score_of_run(const catalog::Board& board, const Value& last_state);

/// A score as a number of which less is better, and whose size is the score.
constexpr int cost_of(Measure measure, int score) {
    return measure == Measure::points ? -score : score;
}

}  // namespace recess::hub_api
