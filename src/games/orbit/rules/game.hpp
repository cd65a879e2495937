#pragma once

#include "core/rules.hpp"
#include "games/orbit/rules/step.hpp"

namespace recess::orbit {

/// Orbit as the engine sees it: all that `GameRules` asks of a game.
struct Game {
    using Setup = orbit::Setup;
    using State = orbit::State;
    using Input = orbit::Input;
    using Event = orbit::Event;
    using Events = orbit::Events;

    static const GameInfo info;
    static Schemas schemas();

    static constexpr auto make_setup = orbit::make_setup;
    static constexpr auto check_setup = orbit::check_setup;
    static void check_state(const Setup& setup, const State& state);
    static void check_event(const Setup& setup, const Event& event);
    static std::vector<int> teams(const Setup& setup);
    static Billing billing(const Setup& setup);

    static constexpr auto start = orbit::start;
    static constexpr auto step = orbit::step;
    static bool finished(const State& state) { return state.phase == Phase::over; }
    /// The match never stops for everyone.
    static float stoppage_s(const State& state, int seat) {
        return seat == nobody ? 0 : to_seconds(state.ships[seat].respawn_ticks);
    }
    static Outcome outcome(const State& state);
    static schema::List<Input, max_seats> last_inputs(const State& state);

    static Vec3 position(const State& state, int seat) { return state.ships[seat].position; }
    static bool awaits_confirmation(const Event& event);
    static void withhold(const State& confirmed, State& shown);
    static std::optional<Highlight> highlight(const Event& event);
};

}  // namespace recess::orbit
