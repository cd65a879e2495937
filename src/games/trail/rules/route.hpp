#pragma once

#include <limits>
#include <vector>

#include "games/trail/rules/setup.hpp"

namespace recess::trail {

/// The least time from every cell to the goal, round the holes and as if there were no enemies.
class Route {
public:
    static constexpr int never = std::numeric_limits<int>::max() / 2;

    Route(const Level& level, const CubeTuning& cube);

    /// `never` from a hole, and from a cell of a shaft that can only lead into one.
    int ticks_from(const Cell& cell) const { return ticks_[index_of(cell)]; }

private:
    static std::size_t index_of(const Cell& cell);
    int best_from(const Level& level, const Cell& cell) const;
    bool improve_row(const Level& level, int row);

    int hop_ticks_;
    int float_ticks_;
    std::vector<int> ticks_;
};

}  // namespace recess::trail
