#include "games/hoops/rules/step.hpp"

#include <utility>

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/practice.hpp"
#include "games/hoops/rules/referee.hpp"

namespace recess::hoops {
namespace {

using SeatInputs = std::array<Input, max_players>;

/// Returns the inputs that these replace.
SeatInputs take_inputs(State& state, std::span<const Input> inputs) {
    SeatInputs before;
    for (int seat = 0; seat < seat_count(state); ++seat) {
        before[seat] = std::exchange(state.players[seat].input, inputs[seat]);
    }
    return before;
}

void hear_calls(const Setup& setup, State& state, const SeatInputs& before, Events& events) {
    for (int seat = 0; seat < seat_count(state); ++seat) {
        Player& player = state.players[seat];
        if (!player.input.pass || before[seat].pass || seat == state.ball.holder || player.call_ticks > 0)
            continue;
        player.call_ticks = to_ticks(setup.tuning.handling.call_s);
        events.push_back(Call{seat});
    }
}

void play_ball(const Setup& setup, State& state, const SeatInputs& before, Events& events) {
    if (state.ball.holder != nobody) {
        handle_ball(setup, state, before[state.ball.holder], events);
    } else if (state.ball.flight == Flight::returning) {
        carry_ball_back(setup, state, events);
    } else if (const std::optional<int> end = move_ball(setup, state, events)) {
        if (state.ball.flight != Flight::dead) award_basket(setup, state, *end, events);
    }
    try_block(setup, state, events);
    if (state.clock_ticks > 0) try_catch(setup, state, events);
}

}  // namespace

State start(const Setup& setup) {
    State state{.phase_ticks = to_ticks(setup.tuning.match.countdown_s), .clock_ticks = setup.match_ticks};
    state.score.resize(static_cast<std::size_t>(setup.teams));
    state.shells.resize(setup.court.cannons.size());
    if (setup.mode != Mode::match) {
        state.phase = Phase::live;
        state.possession = 0;
    }
    for (int seat = 0; seat < seat_count(setup); ++seat) {
        state.players.push_back({.input = {.yaw = starting_yaw(setup, state, seat)},
                                 .random = Random::stream(setup.seed, static_cast<std::uint32_t>(seat))});
    }
    line_up(setup, state);
    if (setup.challenge != Challenge::none) start_challenge(setup, state);
    return state;
}

void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events) {
    ++state.tick;
    if (setup.challenge != Challenge::none) return step_challenge(setup, state, inputs[challenger], events);
    const SeatInputs before = take_inputs(state, inputs);
    const bool on_marks = state.phase == Phase::countdown || state.phase == Phase::restart;
    const Phase phase = state.phase;
    run_machines(setup, state, events);
    if (!on_marks) {
        for (int seat = 0; seat < seat_count(state); ++seat) {
            move_player(setup, state.players[seat], seat, before[seat], events);
        }
        collide_players(setup, state, events);
        tread_on_hazards(setup, state, events);
        if (phase == Phase::live) hear_calls(setup, state, before, events);
        play_ball(setup, state, before, events);
    } else if (state.ball.holder != nobody) {
        state.ball.position = carry_spot(setup, state, state.ball.holder);
    }
    if (setup.mode != Mode::match) {
        tend_ball(setup, state);
    } else if (state.phase == phase) {  // Otherwise a basket has just started its own stoppage.
        officiate(setup, state, events);
    }
}

}  // namespace recess::hoops
