#include "games/hoops/rules/challenges/spares.hpp"

#include <algorithm>
#include <utility>

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {

void play_balls(const Setup& setup, State& state, const Input& before, BallJudge judge, Events& events) {
    Run& run = state.run;
    for (Spare& spare : run.spares) {
        // The rules of a match know one ball, so each spare takes its place for a tick.
        std::swap(state.ball, spare.ball);
        std::swap(state.attempt, spare.attempt);
        judge(setup, state, spare.worth, events);
        std::swap(state.ball, spare.ball);
        std::swap(state.attempt, spare.attempt);
        if (++spare.ticks >= spare_ticks && spare.worth > 0) count_miss(state, events);
    }
    run.spares.erase_if([](const Spare& spare) { return spare.ticks >= spare_ticks; });
    if (state.ball.holder != nobody) return handle_ball(setup, state, before, events);
    ++run.ticks;
    judge(setup, state, run.worth, events);
}

bool wants_ball(const State& state, float seconds) {
    return state.clock_ticks > 0 && state.ball.holder == nobody && state.run.ticks >= to_ticks(seconds) &&
           !state.run.spares.full();
}

void take_next_ball(const Setup& setup, State& state, const Vec3& from, int worth) {
    Run& run = state.run;
    if (run.taken > 0) {
        run.spares.push_back({.number = run.taken,
                              .worth = run.worth,
                              .ticks = std::min(run.ticks, spare_ticks - tick_rate / 2),
                              .ball = state.ball,
                              .attempt = state.attempt});
    }
    ++run.taken;
    run.worth = worth;
    run.ticks = 0;
    state.ball.position = from;
    give_ball(setup, state, challenger);
}

bool may_yet_score(const Run& run) {
    return run.worth > 0 ||
           std::ranges::any_of(run.spares, [](const Spare& spare) { return spare.worth > 0; });
}

}  // namespace recess::hoops
