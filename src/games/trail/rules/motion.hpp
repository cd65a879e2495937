#pragma once

// How a cube gets from cell to cell. Bots look ahead with the same functions.

#include "games/trail/rules/state.hpp"

namespace recess::trail {

/// Returns false, and changes nothing, if the move leads nowhere.
bool begin_move(const Level& level, Racer& racer, Move move);

enum class Arrival : std::uint8_t { none, ground, shaft, hole };

/// One tick of the hop that it is making, and of floating.
Arrival carry_on(const Setup& setup, Racer& racer);

bool touches(const Setup& setup, const Racer& racer, const Enemy& enemy, int tick);

Vec3 position_of(const Setup& setup, const Racer& racer);

}  // namespace recess::trail
