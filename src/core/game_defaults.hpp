#pragma once

#include <array>

#include "core/rules.hpp"

namespace recess {

/// `GameInfo::team_names` for a game whose teams go by their colours.
inline constexpr std::array<std::string_view, max_seats> colour_names{"Blue",   "Orange", "Green", "Pink",
                                                                      "Violet", "Teal",   "Lemon", "Slate"};

/// The parts of a `Game` that it need not write. It derives from this, and hides those that do not suit it.
/// `Rules` says what each is for.
template <class SetupType, class StateType, class InputType, class EventType>
struct GameDefaults {
    using Setup = SetupType;
    using State = StateType;
    using Input = InputType;
    using Event = EventType;
    using Events = schema::List<Event, 32>;  ///< A tick's. Any more are dropped.

    static Schemas schemas() {
        return {.setup = schema::of<Setup>(),
                .state = schema::of<State>(),
                .input = schema::of<Input>(),
                .event = schema::of<Event>()};
    }

    // The tables' ranges are checked first, and are enough unless one field limits another.
    static void check_setup(const Setup& /*setup*/) {}
    static void check_state(const Setup& /*setup*/, const State& /*state*/) {}
    static void check_event(const Setup& /*setup*/, const Event& /*event*/) {}

    static Billing billing(const Setup& /*setup*/) { return {}; }
    static const auto& last_inputs(const State& state) { return state.inputs; }

    static Vec3 position(const State& /*state*/, int /*seat*/) { return {}; }
    static bool awaits_confirmation(const Event& /*event*/) { return false; }
    static void withhold(const State& /*confirmed*/, State& /*shown*/) {}

    static std::optional<Highlight> highlight(const Event& /*event*/) { return std::nullopt; }
    static float stoppage_s(const State& /*state*/, int /*seat*/) { return 0; }
};

}  // namespace recess
