#pragma once

#include <span>
#include <string>

#include "catalog/boards.hpp"

namespace recess::hub {

struct ProvedRun {
    int score = 0;
    std::int64_t day = 0;  ///< For which it counts.
    std::string print;     ///< The same for every copy of the run, whoever's key it is under.
};

/// Plays the replay's inputs under the board's official setup. Throws a Refusal unless that gives every frame
/// that it shows, within `limit_s`.
ProvedRun prove_run(const catalog::Board& board, const PlayerKey& key, std::span<const std::uint8_t> replay,
                    std::int64_t today, double limit_s);

}  // namespace recess::hub
