#include "games/duel/rules/referee.hpp"

#include "games/duel/rules/form.hpp"

namespace recess::duel {
namespace {

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_ticks = 0;
}

void judge_round(const Setup& setup, State& state, Events& events) {
    // A knock-out is called once the loser is in the air, so that its replay shows the flight and the blow.
    constexpr int call_ticks = to_ticks(0.18F);
    const auto& [first, second] = state.fighters;
    const bool knockout = first.health == 0 || second.health == 0;
    const bool called = knockout && (first.health == 0 ? first : second).rest_ticks >= call_ticks;
    if (!called && state.clock_ticks > 0) return;
    state.round_winner = first.health == second.health ? nobody : first.health > second.health ? 0 : 1;
    if (state.round_winner != nobody) ++state.fighters[state.round_winner].wins;
    enter(state, Phase::outro);
    state.replay_ticks = knockout ? to_ticks(setup.tuning.match.replay_s) : 0;
    events.push_back(RoundEnd{state.round, state.round_winner, knockout});
}

void go_on(const Setup& setup, State& state, Events& events) {
    const MatchTuning& match = setup.tuning.match;
    const int most_wins = std::max(state.fighters[0].wins, state.fighters[1].wins);
    if (most_wins >= match.rounds_to_win || state.round >= match.max_rounds) {
        enter(state, Phase::over);
        events.push_back(MatchOver{leader(state)});
    } else {
        ++state.round;
        start_round(setup, state);
    }
}

/// Health stays down for long enough to show what a combo did.
void patch_up(const Setup& setup, Fighter& fighter) {
    constexpr float refill_per_s = 150;
    if (fighter.rest_ticks < 3 * tick_rate / 2) return;
    fighter.health = approach(fighter.health, full_bar, refill_per_s * tick_s);
    if (setup.mode == Mode::training)
        fighter.energy = approach(fighter.energy, full_bar, refill_per_s * tick_s);
}

}  // namespace

void start_round(const Setup& setup, State& state) {
    constexpr float mark_m = 1.15F;
    enter(state, setup.mode == Mode::match ? Phase::intro : Phase::fight);
    state.clock_ticks = to_ticks(setup.tuning.match.round_s);
    state.round_winner = nobody;
    for (const int seat : {0, 1}) {
        Fighter& fighter = state.fighters[seat];
        const float side = seat == 0 ? -1.0F : 1.0F;
        fighter = {.position = {side * mark_m, 0},
                   .facing = seat == 0 ? 1 : -1,
                   .input = fighter.input,
                   .aim = {-side * mark_m, 1.3F},
                   .energy = fighter.energy,
                   .wins = fighter.wins,
                   .statistics = fighter.statistics};
        fighter.form = ready_form(fighter);
    }
}

void officiate(const Setup& setup, State& state, Events& events) {
    const MatchTuning& match = setup.tuning.match;
    if (state.replay_ticks > 0) {
        --state.replay_ticks;
        return;
    }
    ++state.phase_ticks;
    if (setup.mode != Mode::match) {
        for (Fighter& fighter : state.fighters) patch_up(setup, fighter);
    } else if (state.phase == Phase::intro && state.phase_ticks >= to_ticks(match.intro_s)) {
        enter(state, Phase::fight);
        events.push_back(RoundStart{state.round});
    } else if (state.phase == Phase::fight) {
        --state.clock_ticks;
        judge_round(setup, state, events);
    } else if (state.phase == Phase::outro && state.phase_ticks >= to_ticks(match.outro_s)) {
        go_on(setup, state, events);
    }
}

}  // namespace recess::duel
