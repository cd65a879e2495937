#pragma once

#include "core/contest.hpp"
#include "core/rules.hpp"
#include "games/hoops/rules/setup.hpp"
#include "games/hoops/rules/step.hpp"

namespace recess::hoops {

/// Hoops as the engine sees it: all that `GameRules` asks of a game.
struct Game {
    using Setup = hoops::Setup;
    using State = hoops::State;
    using Input = hoops::Input;
    using Event = hoops::Event;
    using Events = hoops::Events;

    static const GameInfo info;
    static Schemas schemas();

    static constexpr auto make_setup = hoops::make_setup;
    static constexpr auto check_setup = hoops::check_setup;
    static void check_state(const Setup& setup, const State& state);
    static void check_event(const Setup& setup, const Event& event);
    static std::vector<int> teams(const Setup& setup);
    static Billing billing(const Setup& setup);
    static std::vector<Contest> contests();

    static constexpr auto start = hoops::start;
    static constexpr auto step = hoops::step;
    static bool finished(const State& state) { return state.phase == Phase::over; }
    static Outcome outcome(const State& state);
    static schema::List<Input, max_players> last_inputs(const State& state);

    static Vec3 position(const State& state, int seat) { return state.players[seat].position; }
    static bool awaits_confirmation(const Event& event);
    static void withhold(const State& confirmed, State& shown);
    static std::optional<Highlight> highlight(const Event& event);
    static float stoppage_s(const State& state, int /*seat*/) {
        const bool clock_runs = state.run.challenge != Challenge::none;
        return state.phase == Phase::stoppage && !clock_runs ? to_seconds(state.phase_ticks) : 0;
    }
};

}  // namespace recess::hoops
