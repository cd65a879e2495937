#pragma once

#include <array>
#include <cstdint>

#include "games/trail/rules/moves.hpp"
#include "games/trail/rules/setup.hpp"

namespace recess::trail {

inline constexpr int nobody = -1;

struct Input {
    std::array<bool, all_moves.size()> held{};  ///< By Move.

    bool& button(Move move) { return held[static_cast<int>(move)]; }
    bool holds(Move move) const { return held[static_cast<int>(move)]; }
};

enum class Act : std::uint8_t {
    running,
    falling,  ///< Through a hole, and then back.
    caught,   ///< By an enemy, and then back.
    finished,
};

/// A move that was asked for and has yet to start.
struct Press {
    Move move = Move::none;
    int left_ticks = 0;
};

struct Statistics {
    int hops = 0;
    int falls = 0;
    int caught = 0;
};

struct Racer {
    Vec3 position{0};        ///< Of its underside. It goes straight from cell to cell; the arc is the view's.
    Cell cell;               ///< Where it is, or is going.
    Cell from;               ///< Where it came from.
    Move move = Move::none;  ///< The hop that it is making.
    int hop_ticks = 0;       ///< Since that began.
    int float_ticks = 0;     ///< Since it left a shaft's row for the next.

    Act act = Act::running;
    int act_ticks = 0;   ///< Since a mishap or the finish, up to a limit.
    int platform = 0;    ///< The last that it reached.
    int setbacks = 0;    ///< How often it has been put back. Nothing blends across a change.
    int time_ticks = 0;  ///< On the clock when it finished.

    Input input;
    schema::List<Press, 2> presses;
    Move repeating = Move::none;  ///< The last key pressed, while it stays down.
    int held_ticks = 0;           ///< How long that is, up to a limit.
    Statistics statistics;
};

/// It chooses each step as it lands from the last, so that the step can be shown before it is taken.
struct Enemy {
    Cell cell;
    Cell next;          ///< The same cell, if it is hemmed in.
    int step_tick = 0;  ///< When it leaves. It lands `EnemyTuning::hop_s` later.
};

enum class Phase : std::uint8_t { countdown, race, outro, over };

struct State {
    int tick = 0;
    Phase phase = Phase::countdown;
    int phase_ticks = 0;     ///< Since it began.
    int clock_ticks = 0;     ///< Since the countdown ended. It stops with the race.
    int deadline_ticks = 0;  ///< On that clock. The first to finish brings it nearer.
    int winner = nobody;
    std::uint32_t random = 0;  ///< The enemies' stream. Racers never affect them.
    schema::List<Racer, max_seats> racers;
    schema::List<Enemy, max_enemies> enemies;
};

/// From 0 to 1 through the hop that a racer is making.
inline float hop_progress(const Setup& setup, const Racer& racer) {
    return static_cast<float>(racer.hop_ticks) / static_cast<float>(to_ticks(setup.tuning.cube.hop_s));
}

/// From 0 until it leaves to 1 as it lands. `tick` may have a fraction.
inline float hop_progress(const Setup& setup, const Enemy& enemy, float tick) {
    const auto ticks = static_cast<float>(to_ticks(setup.tuning.enemy.hop_s));
    return ramp(0, ticks, tick - static_cast<float>(enemy.step_tick));
}

inline bool is_floating(const Level& level, const Racer& racer) {
    return level.rows[racer.from.row].ground == Ground::shaft;
}

Spot spot_of(const Setup& setup, const Racer& racer);
Spot spot_of(const Setup& setup, const Enemy& enemy, int tick);

/// From 0, the leader. Those who have finished go by their times, and the rest by how far they are.
int rank_of(const State& state, int seat);

}  // namespace recess::trail
