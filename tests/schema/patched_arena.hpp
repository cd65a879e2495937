#pragma once

#include "tests/schema/arena.hpp"

/// The same game after a patch: fields added, removed, reordered and retyped, and its enums renumbered.
namespace arena::patched {

enum class Phase : std::int32_t { lobby = -1, over = 5, live = 9 };

struct Fighter {
    int armour = 50;
    std::int64_t lives = 0;
    std::array<double, 3> position{};
    schema::Text<4> grounded = "no";
};

struct State {
    schema::List<Fighter, 4> fighters;
    schema::List<Rocket, 1> rockets;
    schema::Text<3> banner;
    Phase phase = Phase::lobby;
    float tick = 0;
};

struct Fire {
    int barrel = 2;
    std::uint32_t rocket = 0;
};
using Event = std::variant<Taunt, Fire>;

inline void describe(schema::Names<Phase>& names) {
    names.add("lobby", Phase::lobby);
    names.add("over", Phase::over);
    names.add("live", Phase::live);
}

inline void describe(schema::Table<Fighter>& t) {
    t.add("armour", &Fighter::armour);
    t.add("lives", &Fighter::lives, {.min = 0, .max = 2});
    t.add("position", &Fighter::position, {.precision = 0.5});
    t.add("grounded", &Fighter::grounded);
}

inline void describe(schema::Table<State>& t) {
    t.add("fighters", &State::fighters);
    t.add("rockets", &State::rockets);
    t.add("banner", &State::banner);
    t.add("phase", &State::phase);
    t.add("tick", &State::tick);
}

inline void describe(schema::Table<Fire>& t) {
    t.name("fire");
    t.add("barrel", &Fire::barrel);
    t.add("rocket", &Fire::rocket);
}

}  // namespace arena::patched
