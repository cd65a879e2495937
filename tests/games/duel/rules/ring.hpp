#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "games/duel/rules/step.hpp"
#include "games/duel/rules/tables.hpp"

namespace recess::duel {

inline const Setup& classic_setup() {
    static const Setup setup = make_setup({});
    return setup;
}

inline const Setup& tactical_setup() {
    static const Setup setup = make_setup({.named = {{"rules", "tactical"}}});
    return setup;
}

/// A round under way, with seat 0 on the left, for a test to arrange and play by hand.
struct Ring {
    explicit Ring(float distance = 1, const Setup& given = classic_setup())
        : setup(given), state(start(given)) {
        state.phase = Phase::fight;
        left().position.x = -distance / 2;
        right().position.x = distance / 2;
    }

    Fighter& left() { return state.fighters[0]; }
    Fighter& right() { return state.fighters[1]; }
    Vec2 spot(int seat, Part part) const { return body_of(state.fighters[seat]).volume(part).middle(); }

    void tick() {
        static const schema::Schema schema = state_schema();
        Events happened;
        step(setup, state, inputs, happened);
        schema.quantise(&state);
        events.insert(events.end(), happened.begin(), happened.end());
    }

    void run(float seconds) {
        for (int i = 0; i < to_ticks(seconds); ++i) tick();
    }

    /// Takes two ticks: one down and one up.
    void press(Attack attack, Vec2 aim, int seat = 0) {
        inputs[seat].aim_at(aim);
        inputs[seat].button(attack) = true;
        tick();
        inputs[seat].button(attack) = false;
        tick();
    }

    /// Starts any move of seat 0's at once, without those that lead to it.
    void launch(const Move& move, Vec2 target) {
        left().strike = {.move = move_named(setup.moves, move.name.view()), .target = target};
        left().begin(Act::strike, timing_of(setup, move).end);
    }

    const Move& move(std::string_view name) const { return setup.moves[move_named(setup.moves, name)]; }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
        }
        return found;
    }

    /// Runs until the next event of that kind.
    template <class Kind>
    std::optional<Kind> await(float seconds = 1.5F) {
        const std::size_t seen = all<Kind>().size();
        for (int i = 0; i < to_ticks(seconds); ++i) {
            tick();
            if (const auto found = all<Kind>(); found.size() > seen) return found[seen];
        }
        return std::nullopt;
    }

    Setup setup;
    State state;
    std::array<Input, 2> inputs{};
    std::vector<Event> events;
};

}  // namespace recess::duel
