// Trail's rule book.

#include "games/trail/rules/step.hpp"

#include "games/trail/rules/enemies.hpp"
#include "games/trail/rules/keys.hpp"
#include "games/trail/rules/motion.hpp"
#include "games/trail/rules/referee.hpp"

namespace recess::trail {
namespace {

constexpr int most_act_ticks = 60 * tick_rate;

/// One racer's part of a tick.
struct Turn {
    const Setup& setup;
    State& state;
    int seat;
    Racer& racer;
    Events& events;
};

/// A held key does not repeat in a shaft, where a step too many cannot be taken back in time.
void choose_move(const Turn& turn) {
    Racer& racer = turn.racer;
    const Level& level = turn.setup.level;
    const Move pressed = take_press(racer);
    const bool may_repeat = pressed == Move::none && !is_floating(level, racer);
    const Move move = may_repeat ? repeated_move(turn.setup.tuning.cube, racer) : pressed;
    if (begin_move(level, racer, move)) {
        ++racer.statistics.hops;
        turn.events.push_back(Hop{turn.seat, move});
    } else if (pressed != Move::none) {
        turn.events.push_back(Bump{turn.seat, move});
    }
}

void land(const Turn& turn) {
    const Level& level = turn.setup.level;
    Racer& racer = turn.racer;
    turn.events.push_back(Land{turn.seat});
    const int platform = level.rows[racer.cell.row].platform;
    if (platform > racer.platform) {
        racer.platform = platform;
        if (platform + 1 < std::ssize(level.platforms))
            turn.events.push_back(Checkpoint{turn.seat, platform});
    }
    if (racer.cell.row == level.last_row()) finish(turn.setup, turn.state, turn.seat, turn.events);
}

void suffer(Racer& racer, Act mishap) {
    racer.act = mishap;
    racer.act_ticks = 0;
    forget_keys(racer);
}

bool meets_enemy(const Turn& turn) {
    return std::ranges::any_of(turn.state.enemies, [&](const Enemy& enemy) {
        return touches(turn.setup, turn.racer, enemy, turn.state.tick);
    });
}

void run(const Turn& turn) {
    Racer& racer = turn.racer;
    if (racer.move == Move::none) choose_move(turn);
    const Arrival arrival = carry_on(turn.setup, racer);
    racer.position = position_of(turn.setup, racer);

    if (arrival == Arrival::hole) {
        suffer(racer, Act::falling);
        ++racer.statistics.falls;
        turn.events.push_back(Fall{turn.seat, racer.position});
    } else if (meets_enemy(turn)) {
        suffer(racer, Act::caught);
        ++racer.statistics.caught;
        turn.events.push_back(Caught{turn.seat, racer.position});
    } else if (arrival == Arrival::ground) {
        land(turn);
    } else if (arrival == Arrival::shaft) {
        forget_keys(racer);
    }
}

Racer racer_on(const Level& level, int platform) {
    const Cell middle{.row = level.platforms[platform]};
    return {.position = place(level, middle), .cell = middle, .from = middle, .platform = platform};
}

void put_back(const Turn& turn) {
    const Racer was = turn.racer;
    Racer& racer = turn.racer;
    racer = racer_on(turn.setup.level, turn.setup.mode == Mode::classic ? 0 : was.platform);
    racer.setbacks = was.setbacks + 1;
    racer.statistics = was.statistics;
    racer.input = was.input;
    racer.repeating = was.repeating;
    turn.events.push_back(Respawn{turn.seat});
}

void play(const Turn& turn, const Input& input) {
    Racer& racer = turn.racer;
    read_keys(turn.setup.tuning.cube, racer, input);
    if (racer.act == Act::running) {
        if (turn.state.phase == Phase::race) run(turn);
        return;
    }
    racer.act_ticks = std::min(racer.act_ticks + 1, most_act_ticks);
    const bool recovered = racer.act_ticks >= to_ticks(turn.setup.tuning.cube.setback_s);
    if (racer.act != Act::finished && recovered) put_back(turn);
}

}  // namespace

State start(const Setup& setup) {
    State state{.deadline_ticks = setup.limit_ticks};
    for (int seat = 0; seat < setup.racers; ++seat) state.racers.push_back(racer_on(setup.level, 0));
    start_enemies(setup, state);
    return state;
}

void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events) {
    keep_time(setup, state, events);
    move_enemies(setup, state);
    for (int seat = 0; seat < setup.racers; ++seat) {
        play({setup, state, seat, state.racers[seat], events}, inputs[seat]);
    }
}

}  // namespace recess::trail
