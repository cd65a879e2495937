#include "games/trail/rules/referee.hpp"

#include <tuple>

namespace recess::trail {
namespace {

constexpr int counts = 3;

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_ticks = 0;
}

void count_down(const Setup& setup, State& state, Events& events) {
    const int beat_ticks = std::max(to_ticks(setup.tuning.run.countdown_s) / counts, 1);
    const int ticks = state.phase_ticks - 1;
    if (ticks % beat_ticks != 0) return;
    const int left = std::max(counts - ticks / beat_ticks, 0);
    events.push_back(Count{left});
    if (left == 0) enter(state, Phase::race);
}

bool has_finished(const Racer& racer) {
    return racer.act == Act::finished;
}

void run_clock(State& state, Events& events) {
    if (std::ranges::all_of(state.racers, has_finished)) {
        enter(state, Phase::outro);
    } else if (state.clock_ticks >= state.deadline_ticks) {
        events.push_back(TimeUp{});
        enter(state, Phase::outro);
    } else {
        ++state.clock_ticks;
    }
}

}  // namespace

void keep_time(const Setup& setup, State& state, Events& events) {
    ++state.tick;
    ++state.phase_ticks;
    if (state.phase == Phase::countdown) count_down(setup, state, events);
    if (state.phase == Phase::race) run_clock(state, events);
    if (state.phase == Phase::outro && state.phase_ticks >= to_ticks(setup.tuning.run.outro_s)) {
        enter(state, Phase::over);
    }
}

void finish(const Setup& setup, State& state, int seat, Events& events) {
    Racer& racer = state.racers[seat];
    racer.act = Act::finished;
    racer.act_ticks = 0;
    racer.time_ticks = state.clock_ticks;
    events.push_back(
        Finish{seat, rank_of(state, seat), racer.time_ticks, medal_for(setup.medals, racer.time_ticks)});
    if (state.winner != nobody) return;
    state.winner = seat;
    const int chase_ticks = std::max(to_ticks(setup.tuning.run.chase_s), racer.time_ticks);
    state.deadline_ticks = std::min(state.deadline_ticks, state.clock_ticks + chase_ticks);
}

int rank_of(const State& state, int seat) {
    const auto standing = [&](int of) {
        const Racer& racer = state.racers[of];
        return std::tuple(!has_finished(racer), racer.time_ticks, -racer.from.row, of);
    };
    int ahead = 0;
    for (int other = 0; other < std::ssize(state.racers); ++other)
        ahead += standing(other) < standing(seat) ? 1 : 0;
    return ahead;
}

}  // namespace recess::trail
