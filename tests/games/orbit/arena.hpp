#pragma once

#include <algorithm>
#include <vector>

#include "games/orbit/rules/flight.hpp"
#include "games/orbit/rules/game.hpp"

namespace recess::orbit::test {

/// A battle that is stepped and rounded as the engine does it, with its ships put where a test wants them.
class Arena {
public:
    explicit Arena(const MatchOptions& options)
        : setup(make_setup(options)), state(start(setup)), inputs(setup.seats) {}

    /// With no drag, clock or protection, engines off, and one body at the middle.
    static Arena lone_planet(int ships, float radius, float gravity) {
        Arena arena({.named = {{"ships", std::to_string(ships)}}});
        arena.setup.mode = Mode::practice;
        arena.setup.tuning.flight.drag = 0;
        arena.setup.system = {.boundary = 1500, .bodies = {{.radius = radius, .gravity = gravity}}};
        for (int i = 0; i < ships; ++i) {
            arena.inputs[i].engine = Engine::off;
            arena.put(i, {-900, 0, 30 * i}, Vec3(0));
        }
        return arena;
    }

    static Arena empty(int ships) { return lone_planet(ships, 1, 0); }

    void put(int ship, const Vec3& position, const Vec3& velocity) {
        Ship& it = state.ships[ship];
        static_cast<Motion&>(it) = cruising(setup, position, direction_of(velocity));
        it.velocity = velocity;
        it.protection_ticks = 0;
    }

    void run(int ticks) {
        static const Schemas schemas = Game::schemas();
        for (int i = 0; i < ticks; ++i) {
            for (Input& input : inputs) schemas.input.quantise(&input);
            Events happened;
            step(setup, state, inputs, happened);
            schemas.state.quantise(&state);
            events.insert(events.end(), happened.begin(), happened.end());
        }
    }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* it = std::get_if<Kind>(&event)) found.push_back(*it);
        }
        return found;
    }

    Setup setup;
    State state;
    std::vector<Input> inputs;
    std::vector<Event> events;
};

}  // namespace recess::orbit::test
