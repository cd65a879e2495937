#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <random>

#include <replay/replay.hpp>

#include "tests/replay/buffer_store.hpp"
#include "tests/schema/arena.hpp"

namespace arena {

struct Setup {
    std::uint32_t seed = 0;
    float friction = 0.3F;
    schema::List<Vec3, 100> walls;
};

struct Roster {
    schema::List<schema::Text<16>, 2> names;
};

inline void describe(schema::Table<Setup>& t) {
    t.add("seed", &Setup::seed);
    t.add("friction", &Setup::friction);
    t.add("walls", &Setup::walls);
}

inline void describe(schema::Table<Roster>& t) {
    t.add("names", &Roster::names);
}

using Recorder = replay::RecorderOf<State, Event, Setup, Roster>;
using Player = replay::PlayerOf<State, Event, Setup, Roster>;

inline constexpr int tick_rate = 16;

inline replay::Schemas schemas() {
    return replay::schemas_of<State, Event, Setup, Roster>();
}

/// A formula, so that any frame can be checked without playing those before it. The permanent replays hold
/// it.
inline State state_at(replay::Tick tick) {
    const auto n = static_cast<std::uint32_t>(tick);
    const auto t = static_cast<float>(tick) / tick_rate;
    State state{.tick = n, .phase = n < 20 ? Phase::warm_up : Phase::live, .random = n * 0x9E3779B97F4A7C15U};
    state.fighters[0].position = {static_cast<float>(n % 800) / tick_rate, 0, -1};
    state.fighters[0].velocity = {1, 0, 0};
    state.fighters[0].yaw = static_cast<float>(n % 24) / 4 - 3;
    const auto flight = static_cast<float>(n % 32) / tick_rate;
    state.fighters[1].position = {2, flight * (8 - 4 * flight), 0};
    state.fighters[1].velocity = {0, 8 - 8 * flight, 0};
    state.fighters[1].grounded = n % 32 == 0;
    state.fighters[1].lives = static_cast<std::int8_t>(3 - n / 50 % 5);
    for (std::uint32_t id = n / 10; id < n / 10 + n / 25 % 4; ++id) {
        state.rockets.push_back({.id = id, .position = {static_cast<float>(id), t, 0}});
    }
    state.banner = n / 40 % 2 == 0 ? "" : "größer";
    state.clock = tick == 0 ? 0 : static_cast<double>(tick) * -0.1;
    return state;
}

inline std::vector<Event> events_at(replay::Tick tick) {
    std::vector<Event> events;
    if (tick % 10 == 0) events.emplace_back(Fire{static_cast<std::uint32_t>(tick / 10), 0.25F});
    if (tick % 15 == 0) events.emplace_back(Whistle{});
    if (tick % 37 == 5) events.emplace_back(Taunt{"\"ha\"\n"});
    return events;
}

inline Setup match_setup() {
    return {.seed = 7, .friction = 0.123F, .walls = {{1, 2, 3}, {-0.1F, 0, 1e9F}}};
}

inline void record_ticks(Recorder& recorder, replay::Tick count) {
    for (; count > 0; --count) {
        const replay::Tick tick = recorder.next_tick();
        recorder.set_roster({{"Ada", tick < 50 ? "Bo" : "Cy"}});
        recorder.record(state_at(tick), events_at(tick));
        if (tick % 40 == 39) recorder.mark("goal", 0.5F, static_cast<int>(tick / 40));
    }
}

inline replay::Status record_match(const std::vector<replay::Store*>& stores, replay::Tick ticks) {
    Recorder recorder({"arena", tick_rate, {{"map", "pit"}, {"score", "0-0"}}}, stores, match_setup());
    record_ticks(recorder, ticks);
    recorder.tag("score", "2-1");
    return recorder.finish();
}

/// What a live trace of those ticks prints.
inline std::string trace(replay::Tick first, replay::Tick count) {
    const replay::Schemas types = schemas();
    std::string lines;
    for (replay::Tick tick = first; tick < first + count; ++tick) {
        const State state = state_at(tick);
        const std::vector<Event> events = events_at(tick);
        replay::write_json_line(types, {tick, 0, &state, events.data(), events.size()}, lines);
    }
    return lines;
}

inline std::string exported(replay::Reader& reader) {
    std::string lines;
    EXPECT_TRUE(reader.for_each(0, replay::forever, [&](const replay::Frame& frame) {
        replay::write_json_line(reader.schemas(), frame, lines);
        return true;
    }));
    return lines;
}

/// The value of a result that a test cannot go on without.
template <class T>
T must(replay::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(*result);
}

inline std::string exported(const replay::Store& store) {
    replay::Reader reader = must(replay::Reader::open(store));
    return exported(reader);
}

inline BufferStore recorded(replay::Tick ticks) {
    BufferStore store;
    EXPECT_TRUE(record_match({&store}, ticks));
    return store;
}

/// A new, empty folder that goes when the test ends.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(path_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("replay-test-" + std::to_string(std::random_device{}()));
};

}  // namespace arena
