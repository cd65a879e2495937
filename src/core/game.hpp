#pragma once

// The adapter from a typed game to the engine's `Rules`. docs/making-a-game.md says what a `Game` provides.

#include "core/error.hpp"
#include "core/rules.hpp"

namespace recess {

/// `Brain` is the game's bot: made from (setup, seat, skill), with `Input think(setup, state)`.
template <class Game, class Brain>
class GameRules final : public Rules {
    using Setup = typename Game::Setup;
    using State = typename Game::State;
    using Input = typename Game::Input;
    using Event = typename Game::Event;

public:
    const GameInfo& info() const override { return Game::info; }
    const Schemas& schemas() const override { return schemas_; }

    Value make_setup(const MatchOptions& options) const override {
        return Value::of(Game::make_setup(options));
    }

    void check_setup(const Value& setup) const override {
        if (const auto violation = schemas_.setup.validate(setup.data())) {
            throw Error("the match's setup is not valid: {}", violation->message());
        }
        Game::check_setup(setup.as<Setup>());
    }

    void check_state(const Value& setup, const Value& state) const override {
        if (const auto violation = schemas_.state.validate(state.data())) {
            throw Error("the match's state is not valid: {}", violation->message());
        }
        Game::check_state(setup.as<Setup>(), state.as<State>());
    }

    void check_event(const Value& setup, const void* event) const override {
        Game::check_event(setup.as<Setup>(), *static_cast<const Event*>(event));
    }

    std::vector<int> teams(const Value& setup) const override { return Game::teams(setup.as<Setup>()); }
    Billing billing(const Value& setup) const override { return Game::billing(setup.as<Setup>()); }

    Value start(const Value& setup) const override {
        Value state = Value::of(Game::start(setup.as<Setup>()));
        schemas_.state.quantise(state.data());
        return state;
    }

    void step(const Value& setup, Value& state, Values& inputs, Values& events) const override {
        for (std::size_t seat = 0; seat < inputs.size(); ++seat) schemas_.input.quantise(inputs[seat]);
        typename Game::Events happened;
        Game::step(setup.as<Setup>(), state.as<State>(), inputs.as<Input>(), happened);
        schemas_.state.quantise(state.data());
        events.clear();
        for (Event& event : happened) {
            schemas_.event.quantise(&event);
            events.append(&event, 1);
        }
    }

    bool finished(const Value& state) const override { return Game::finished(state.as<State>()); }
    Outcome outcome(const Value& state) const override { return Game::outcome(state.as<State>()); }

    void last_inputs(const Value& state, Values& inputs) const override {
        inputs.clear();
        for (const Input& input : Game::last_inputs(state.as<State>())) inputs.append(&input, 1);
    }

    Vec3 position(const Value& state, int seat) const override {
        return Game::position(state.as<State>(), seat);
    }

    bool awaits_confirmation(const void* event) const override {
        return Game::awaits_confirmation(*static_cast<const Event*>(event));
    }

    void withhold(const Value& confirmed, Value& shown) const override {
        Game::withhold(confirmed.as<State>(), shown.as<State>());
    }

    std::optional<Highlight> highlight(const void* event) const override {
        return Game::highlight(*static_cast<const Event*>(event));
    }

    float stoppage_s(const Value& state, int seat) const override {
        return Game::stoppage_s(state.as<State>(), seat);
    }

    std::unique_ptr<Bot> make_bot(const Value& setup, int seat, Skill skill) const override {
        return std::make_unique<TypedBot>(Brain(setup.as<Setup>(), seat, skill));
    }

private:
    class TypedBot final : public Bot {
    public:
        explicit TypedBot(const Brain& brain) : brain_(brain) {}

        void think(const Value& setup, const Value& state, void* input) override {
            *static_cast<Input*>(input) = brain_.think(setup.as<Setup>(), state.as<State>());
        }

    private:
        Brain brain_;
    };

    Schemas schemas_ = Game::schemas();
};

template <class Game, class Brain>
const Rules* rules_of() {
    static const GameRules<Game, Brain> rules;
    return &rules;
}

}  // namespace recess
