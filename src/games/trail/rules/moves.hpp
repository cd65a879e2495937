#pragma once

// Where a key takes a racer. The rules, the bots and the search for a way through all ask here.

#include <array>
#include <cstdint>
#include <optional>

#include "games/trail/rules/level.hpp"

namespace recess::trail {

/// In a shaft, forward is up a tier and back is down.
enum class Move : std::uint8_t { forward, back, left, right, none };
inline constexpr std::array all_moves{Move::forward, Move::back, Move::left, Move::right};

/// The cell that a move leads to, which may be a hole. There is none past the edge of a road, back from the
/// middle of a platform, or back into a shaft.
std::optional<Cell> after_move(const Level& level, const Cell& cell, Move move);

/// The nearest cell of the next row.
Cell onward(const Level& level, const Cell& cell);

}  // namespace recess::trail
