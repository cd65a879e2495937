#pragma once

#include "core/rules.hpp"
#include "games/trail/rules/step.hpp"

namespace recess::trail {

/// Trail as the engine sees it: all that `GameRules` asks of a game. Each racer is a team of one.
struct Game {
    using Setup = trail::Setup;
    using State = trail::State;
    using Input = trail::Input;
    using Event = trail::Event;
    using Events = trail::Events;

    static const GameInfo info;
    static Schemas schemas();

    static constexpr auto make_setup = trail::make_setup;
    static constexpr auto check_setup = trail::check_setup;
    static void check_state(const Setup& setup, const State& state);
    static void check_event(const Setup& setup, const Event& event);
    static std::vector<int> teams(const Setup& setup);
    static Billing billing(const Setup& setup);
    static std::vector<Contest> contests();

    static constexpr auto start = trail::start;
    static constexpr auto step = trail::step;
    static bool finished(const State& state) { return state.phase == Phase::over; }
    /// A setback is too short to fill, and the clock runs through it.
    static float stoppage_s(const State& /*state*/, int /*seat*/) { return 0; }
    static Outcome outcome(const State& state);
    static schema::List<Input, max_seats> last_inputs(const State& state);

    static Vec3 position(const State& state, int seat) { return state.racers[seat].position; }
    static bool awaits_confirmation(const Event& event);
    static void withhold(const State& confirmed, State& shown);
    static std::optional<Highlight> highlight(const Event& event);
};

}  // namespace recess::trail
