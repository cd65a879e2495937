#pragma once

#include <array>
#include <cstdint>
#include <variant>

#include <schema/schema.hpp>

/// A made-up game that uses every kind of field.
namespace arena {

struct Vec3 {
    float x = 0, y = 0, z = 0;
};

}  // namespace arena

template <>
struct schema::VectorTraits<arena::Vec3> {
    using Element = float;
    static constexpr int size = 3;
};

namespace arena {

enum class Phase : std::uint8_t { warm_up, live, over };

struct Fighter {
    Vec3 position;
    Vec3 velocity;
    float yaw = 0;
    std::int8_t lives = 3;
    bool grounded = true;
    std::uint16_t respawns = 0;
};

struct Rocket {
    std::uint32_t id = 0;
    Vec3 position;
    float fuel = 1;
};

struct State {
    std::uint32_t tick = 0;
    Phase phase = Phase::warm_up;
    std::uint64_t random = 0;
    std::array<Fighter, 2> fighters;
    schema::List<Rocket, 4> rockets;
    schema::Text<8> banner;
    float gravity = 9.81F;
    double clock = 0;
};

struct Fire {
    std::uint32_t rocket = 0;
    float power = 0.5F;
};
struct Whistle {};
struct Taunt {
    schema::Text<12> words;
};
using Event = std::variant<Fire, Whistle, Taunt>;

inline void describe(schema::Names<Phase>& names) {
    names.add("warm_up", Phase::warm_up);
    names.add("live", Phase::live);
    names.add("over", Phase::over);
}

inline void describe(schema::Table<Fighter>& t) {
    t.add("position", &Fighter::position, {.min = -64, .max = 64, .precision = 0x1p-12, .teleport = 5});
    t.add("velocity", &Fighter::velocity, {.min = -64, .max = 64, .precision = 0x1p-10});
    t.add("yaw", &Fighter::yaw, {.min = -4, .max = 4, .precision = 0x1p-12, .blend = schema::Blend::angle});
    t.add("lives", &Fighter::lives, {.min = -1, .max = 9});
    t.add("grounded", &Fighter::grounded);
    t.add("respawns", &Fighter::respawns, {.max = 999, .blend = schema::Blend::cut});
}

inline void describe(schema::Table<Rocket>& t) {
    t.add("id", &Rocket::id, {.blend = schema::Blend::id});
    t.add("position", &Rocket::position, {.precision = 0x1p-8});
    t.add("fuel", &Rocket::fuel, {.min = 0, .max = 1, .precision = 0x1p-8, .blend = schema::Blend::hold});
}

inline void describe(schema::Table<State>& t) {
    t.add("tick", &State::tick);
    t.add("phase", &State::phase);
    t.add("random", &State::random);
    t.add("fighters", &State::fighters);
    t.add("rockets", &State::rockets);
    t.add("banner", &State::banner);
    t.add("gravity", &State::gravity);
    t.add("clock", &State::clock);
}

inline void describe(schema::Table<Fire>& t) {
    t.name("fire");
    t.add("rocket", &Fire::rocket);
    t.add("power", &Fire::power, {.min = 0, .max = 1, .precision = 0x1p-4});
}

inline void describe(schema::Table<Whistle>& t) {
    t.name("whistle");
}

inline void describe(schema::Table<Taunt>& t) {
    t.name("taunt");
    t.add("words", &Taunt::words);
}

}  // namespace arena
