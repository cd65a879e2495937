#pragma once

#include "core/game_defaults.hpp"
#include "core/ticks.hpp"
#include "core/vector_traits.hpp"

namespace recess::floe {

using namespace at_120_hz;
inline constexpr int seats = 4;
inline constexpr float girth_m = 1.2F;

struct Setup {
    std::uint32_t seed = 1;
    int goal = 3;  ///< How many rounds win the match.
};

struct Input {
    Vec2 push{};
    bool dash = false;
};

struct Penguin {
    Vec2 position{};  ///< Metres right and down from the middle of the ice.
    Vec2 velocity{};
    int rest_ticks = 0;  ///< Left before it can dash again.
    int swim_ticks = 0;  ///< Since it fell in.
};

struct State {
    int round_ticks = -to_ticks(1.5F);  ///< Negative while all get ready.
    int pause_ticks = 0;                ///< Since the round was decided.
    int winner = -1;
    std::array<int, seats> score{};
    std::array<Input, seats> inputs{};
    std::array<Penguin, seats> penguins{};

    /// The ice melts away altogether, so every round ends.
    float radius_m() const { return 6 * ramp(30, 4, to_seconds(round_ticks)); }
};

struct Event {
    enum class Type : std::uint8_t { bump, splash, point } type = Type::bump;
    int seat = 0;
};

inline void describe(schema::Table<Setup>& t) {
    t.add("seed", &Setup::seed);
    t.add("goal", &Setup::goal, {1, 9});
}

inline void describe(schema::Table<Input>& t) {
    t.add("push", &Input::push, {-1, 1, 0x1p-4});
    t.add("dash", &Input::dash);
}

inline void describe(schema::Table<Penguin>& t) {
    t.add("position", &Penguin::position, {.min = -32, .max = 32, .precision = 0x1p-12, .teleport = 0.5});
    t.add("velocity", &Penguin::velocity, {-32, 32, 0x1p-12});
    t.add("rest_ticks", &Penguin::rest_ticks, {0, 999});
    t.add("swim_ticks", &Penguin::swim_ticks, {0, 999});
}

inline void describe(schema::Table<State>& t) {
    t.add("round_ticks", &State::round_ticks, {-999, 9999});
    t.add("pause_ticks", &State::pause_ticks, {0, 999});
    t.add("winner", &State::winner, {-1, seats - 1});
    t.add("score", &State::score, {0, 9});
    t.add("inputs", &State::inputs);
    t.add("penguins", &State::penguins);
}

inline void describe(schema::Names<Event::Type>& names) {
    names.add("bump", Event::Type::bump);
    names.add("splash", Event::Type::splash);
    names.add("point", Event::Type::point);
}

inline void describe(schema::Table<Event>& t) {
    t.add("type", &Event::type);
    t.add("seat", &Event::seat, {0, seats - 1});
}

struct Game : GameDefaults<Setup, State, Input, Event> {
    static const GameInfo info;
    static Setup make_setup(const MatchOptions& asked);
    static std::vector<int> teams(const Setup& /*setup*/) { return {0, 1, 2, 3}; }
    static State start(const Setup& setup);
    static void step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events);
    static bool finished(const State& state) { return state.winner >= 0; }
    static Outcome outcome(const State& state);
    static bool awaits_confirmation(const Event& event) { return event.type != Event::Type::bump; }
    static void withhold(const State& confirmed, State& shown) { shown.score = confirmed.score; }
};

}  // namespace recess::floe
