#include "games/orbit/rules/referee.hpp"

#include <limits>

namespace recess::orbit {
namespace {

int leader(const Setup& setup, const State& state) {
    int best = std::numeric_limits<int>::min();
    int team = nobody;
    for (int seat = 0; seat < setup.seats; ++seat) {
        const int own = state.ships[seat].team;
        const int score = team_score(state, own);
        if (score == best && own != team) team = nobody;
        if (score <= best) continue;
        best = score;
        team = own;
    }
    return team;
}

bool wiped_out(const Setup& setup, const State& state) {
    const auto pilots = std::span(state.ships.data(), setup.seats);
    return setup.mode == Mode::waves && state.waves.lives == 0 && std::ranges::none_of(pilots, &Ship::flying);
}

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_ticks = 0;
}

}  // namespace

int team_score(const State& state, int team) {
    int score = 0;
    for (const Ship& ship : state.ships) score += ship.team == team ? ship.statistics.points : 0;
    return score;
}

void keep_time(const Battle& battle) {
    State& state = battle.state;
    ++state.phase_ticks;
    if (state.phase == Phase::outro && state.phase_ticks >= to_ticks(battle.setup.tuning.match.outro_s)) {
        enter(state, Phase::over);
    }
    if (state.phase != Phase::play || battle.setup.mode == Mode::practice) return;

    state.clock_ticks = std::max(state.clock_ticks - 1, 0);
    const bool lost = wiped_out(battle.setup, state);
    if (state.clock_ticks > 0 && !lost) return;
    state.winner = lost ? nobody : leader(battle.setup, state);
    battle.events.push_back(MatchOver{state.winner});
    enter(state, Phase::outro);
}

}  // namespace recess::orbit
