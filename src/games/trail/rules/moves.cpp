#include "games/trail/rules/moves.hpp"

#include <algorithm>

namespace recess::trail {
namespace {

Cell nearest_in(const Level& level, int row, const Cell& cell) {
    const Row& it = level.rows[row];
    return {row, std::clamp(cell.lane, -it.half_width, it.half_width),
            std::clamp(cell.tier, -it.half_height(), it.half_height())};
}

bool may_go_back(const Level& level, int row) {
    return row > 0 && row != level.platforms[level.rows[row].platform] &&
           level.rows[row - 1].ground != Ground::shaft;
}

}  // namespace

std::optional<Cell> after_move(const Level& level, const Cell& cell, Move move) {
    const int way = move == Move::forward || move == Move::right ? 1 : -1;
    Cell next = cell;
    if (move == Move::left || move == Move::right) {
        next.lane += way;
    } else if (level.rows[cell.row].ground == Ground::shaft) {
        next.tier += way;
    } else if (move == Move::forward ? cell.row < level.last_row() : may_go_back(level, cell.row)) {
        next = nearest_in(level, cell.row + way, cell);
    }
    if (move == Move::none || next == cell || !level.has(next)) return std::nullopt;
    return next;
}

Cell onward(const Level& level, const Cell& cell) {
    return nearest_in(level, std::min(cell.row + 1, level.last_row()), cell);
}

}  // namespace recess::trail
