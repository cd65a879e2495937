#pragma once

// Times are seconds since tick 0. A clip or a memory store keeps the ticks and times of the whole recording,
// so its first frame need not be at 0.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <schema/schema.hpp>

#include <replay/result.hpp>

namespace replay {

using Tick = std::int64_t;
using Bytes = std::vector<std::byte>;
using Tags = std::map<std::string, std::string, std::less<>>;

/// A game's types. Only `state` is needed.
struct Schemas {
    schema::Schema setup;   ///< Fixed for the recording: options, tuning, the level.
    schema::Schema state;   ///< Recorded every tick.
    schema::Schema event;   ///< Any number a tick; usually a variant.
    schema::Schema roster;  ///< Changes rarely, such as who is playing.

    bool operator==(const Schemas&) const = default;
};

struct Options {
    std::string game;
    double tick_rate = 0;  ///< Frames a second, or 0 if each frame carries its own time.
    Tags tags;
};

/// One tick, by reference.
struct Frame {
    Tick tick = 0;
    double time = 0;
    const void* state = nullptr;
    const void* events = nullptr;  ///< Side by side, as in an array.
    std::size_t event_count = 0;
};

/// A named moment.
struct Marker {
    std::string name;
    double time = 0;
    float weight = 0;  ///< How much it deserves to be seen again.
    int subject = -1;  ///< Whom it is about, such as a seat.

    bool operator==(const Marker&) const = default;
};

/// What a list of replays shows.
struct Info {
    std::string game;
    double tick_rate = 0;
    Tags tags;
    std::vector<Marker> markers;  ///< In order of time.
    Tick frames = 0;              ///< Fewer than the ticks span, if there are gaps.
    Tick first_tick = 0;
    Tick last_tick = 0;
    double start = 0;       ///< The time of the first frame,
    double end = 0;         ///< and of the last.
    bool complete = false;  ///< The recording was finished, and its end is there.

    double duration() const { return end - start; }
};

struct Damage {
    Fault fault = Fault::damaged;  ///< Or `cut_short`.
    double from = 0;               ///< The time that it affects.
    double to = 0;
    std::uint64_t offset = 0;  ///< Where the bad record starts.
    std::string what;          ///< Such as "frames are damaged".

    /// Such as "from 3.75 s to 5.62 s: frames are damaged (at byte 9140)".
    std::string message() const;
};

}  // namespace replay
