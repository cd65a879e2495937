#pragma once

#include "core/rules.hpp"
#include "games/duel/rules/step.hpp"

namespace recess::duel {

/// Duel as the engine sees it: all that `GameRules` asks of a game.
struct Game {
    using Setup = duel::Setup;
    using State = duel::State;
    using Input = duel::Input;
    using Event = duel::Event;
    using Events = duel::Events;

    static const GameInfo info;
    static Schemas schemas();

    static constexpr auto make_setup = duel::make_setup;
    static constexpr auto check_setup = duel::check_setup;
    static void check_state(const Setup& setup, const State& state);
    /// The schema already keeps every seat that an event names within the two.
    static void check_event(const Setup& /*setup*/, const Event& /*event*/) {}
    static std::vector<int> teams(const Setup& /*setup*/) { return {0, 1}; }
    static Billing billing(const Setup& setup);

    static constexpr auto start = duel::start;
    static constexpr auto step = duel::step;
    static bool finished(const State& state) { return state.phase == Phase::over; }
    static float stoppage_s(const State& state, int /*seat*/) { return to_seconds(state.replay_ticks); }
    static Outcome outcome(const State& state);
    static std::array<Input, 2> last_inputs(const State& state);

    static Vec3 position(const State& state, int seat) { return {state.fighters[seat].position, 0}; }
    static bool awaits_confirmation(const Event& event);
    static void withhold(const State& confirmed, State& shown);
    static std::optional<Highlight> highlight(const Event& event);
};

}  // namespace recess::duel
