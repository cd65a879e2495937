#pragma once

// The tree of moves, and the course of one in time.

#include <string_view>

#include "games/duel/rules/state.hpp"

namespace recess::duel {

inline bool is_basic(const Move& move) {
    return move.inputs.size() == 1;
}

/// Whether `move` takes one more input than `before`.
bool follows(const Move& move, const Move& before);

int basic_move(const Moves& moves, Attack attack);
/// `no_move` if there is none.
int move_named(const Moves& moves, std::string_view name);

/// What `press` makes of the fighter's last strike, or `no_move`. A held direction is preferred, if the
/// fighter has the energy for its move.
int follow_up(const Setup& setup, const Fighter& fighter, const Press& press);

/// In ticks from a strike's start. It can land after `release`, and up to `spent`.
struct Timing {
    int release = 0;
    int extended = 0;
    int spent = 0;
    int end = 0;
};

Timing timing_of(const Setup& setup, const Move& move);

enum class Stage : std::uint8_t { none, windup, swing, recovery };

Stage stage_of(const Setup& setup, const Fighter& fighter);

}  // namespace recess::duel
