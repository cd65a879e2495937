#include "games/hoops/rules/challenges/challenge.hpp"

#include <algorithm>
#include <utility>

#include "games/hoops/rules/challenges/defending.hpp"
#include "games/hoops/rules/challenges/passing.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"
#include "games/hoops/rules/challenges/spares.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr int extra_ticks = 3 * tick_rate;  // After the buzzer, for balls that were thrown in time.

void count_in(State& state, Events& events) {
    if (state.phase_ticks % count_ticks == 0) events.push_back(Countdown{state.phase_ticks / count_ticks});
    if (--state.phase_ticks > 0) return;
    state.phase = Phase::live;
    events.push_back(Restart{});
}

void run_clock(const Setup& setup, State& state, Events& events) {
    if (state.clock_ticks > 0 && --state.clock_ticks == 0) {
        if (state.ball.holder != nobody) {
            release_ball(setup, state, Flight::dead, {});
            state.run.worth = 0;
        }
        state.phase_ticks = extra_ticks;
        events.push_back(Buzzer{});
    }
    if (state.clock_ticks > 0 || (may_yet_score(state.run) && --state.phase_ticks > 0)) return;
    state.phase = Phase::over;
    state.phase_ticks = 0;
    events.push_back(MatchOver{});
}

}  // namespace

void start_challenge(const Setup& setup, State& state) {
    state.run = {.challenge = setup.challenge};
    state.shot_clock_running = false;
    if (setup.challenge == Challenge::shooting) start_shooting(setup, state);
    if (setup.challenge == Challenge::passing) start_passing(setup, state);
    if (setup.challenge == Challenge::defending) start_drive(setup, state);
    for (int seat = 0; seat < seat_count(state); ++seat)
        state.players[seat].input.yaw = challenge_yaw(setup, state, seat);
    state.ball.position = carry_spot(setup, state, state.ball.holder);
    state.phase = Phase::countdown;
    state.phase_ticks = 3 * count_ticks;
}

void step_challenge(const Setup& setup, State& state, const Input& input, Events& events) {
    const Input before = std::exchange(state.players[challenger].input, input);
    if (state.phase == Phase::countdown) {
        if (state.ball.holder != nobody) state.ball.position = carry_spot(setup, state, state.ball.holder);
        // A button that is held through the countdown counts as pressed on "Go".
        state.players[challenger].input.charge = false;
        return count_in(state, events);
    }
    if (setup.challenge == Challenge::shooting) step_shooting(setup, state, before, events);
    if (setup.challenge == Challenge::passing) step_passing(setup, state, before, events);
    if (setup.challenge == Challenge::defending) step_defending(setup, state, before, events);
    state.shot_clock_running = false;
    if (state.phase != Phase::over) run_clock(setup, state, events);
}

float challenge_yaw(const Setup& setup, const State& state, int seat) {
    const Vec3& here = state.players[seat].position;
    if (setup.challenge == Challenge::passing) return 0;
    if (setup.challenge == Challenge::defending && seat == challenger)
        return yaw_of(here - attacked_hoop(setup, state, driver).ring);
    return yaw_of(attacked_hoop(setup, state, seat).ring - here);
}

void score_feat(State& state, Feat feat, int points, const Vec3& position, Events& events) {
    if (state.phase == Phase::over) return;
    Run& run = state.run;
    ++run.hits;
    run.best_streak = std::max(run.best_streak, ++run.streak);
    if (run.streak >= hot_streak) ++points;
    state.score[0] += points;
    state.players[challenger].statistics.points += points;
    events.push_back(Scored{feat, points, run.streak, position});
}

void count_miss(State& state, Events& events) {
    if (state.phase == Phase::over) return;
    ++state.run.misses;
    events.push_back(Missed{std::exchange(state.run.streak, 0)});
}

}  // namespace recess::hoops
