#include "games/trail/rules/route.hpp"

#include "games/trail/rules/moves.hpp"

namespace recess::trail {

Route::Route(const Level& level, const CubeTuning& cube)
    : hop_ticks_(to_ticks(cube.hop_s)),
      float_ticks_(to_ticks(cube.float_s)),
      ticks_(index_of({level.last_row() + 1, -road_half_width, -shaft_half_width}), never) {
    ticks_[index_of({.row = level.last_row()})] = 0;
    // One sweep back from the goal settles every cell but those whose best way begins by going back.
    for (bool improved = true; improved;) {
        improved = false;
        for (int row = level.last_row() - 1; row >= 0; --row) {
            while (improve_row(level, row)) improved = true;
        }
    }
}

std::size_t Route::index_of(const Cell& cell) {
    constexpr int lanes = 2 * road_half_width + 1;
    constexpr int tiers = 2 * shaft_half_width + 1;
    const int index = (cell.row * tiers + cell.tier + shaft_half_width) * lanes + cell.lane + road_half_width;
    return static_cast<std::size_t>(index);
}

int Route::best_from(const Level& level, const Cell& cell) const {
    // In a shaft there is time for one step on the way to each row.
    const bool floats = level.rows[cell.row].ground == Ground::shaft;
    int best = floats ? ticks_from(onward(level, cell)) : never;
    for (const Move move : all_moves) {
        const std::optional<Cell> next = after_move(level, cell, move);
        if (next) best = std::min(best, ticks_from(floats ? onward(level, *next) : *next));
    }
    return best + (floats ? float_ticks_ : hop_ticks_);
}

bool Route::improve_row(const Level& level, int row) {
    bool improved = false;
    for_each_cell(level, row, [&](const Cell& cell) {
        const int best = level.is_hole(cell) ? never : best_from(level, cell);
        if (best >= ticks_from(cell)) return;
        ticks_[index_of(cell)] = best;
        improved = true;
    });
    return improved;
}

}  // namespace recess::trail
