#pragma once

// What a sealed packet holds. Every part is repeated until it is acknowledged or stale, so there is no list
// of which packets arrived. `Bytes` point into whatever the datagram was made or read from.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "net/lobby.hpp"
#include "net/wire/bits.hpp"
#include "net/wire/greeting.hpp"

namespace recess::net {

inline constexpr std::size_t max_packet_bytes = 1199;
inline constexpr int datagrams_per_s = 60;

inline constexpr std::size_t max_chunk_bytes = 511;
inline constexpr std::size_t max_tick_bytes = 255;
inline constexpr std::size_t max_input_run_bytes = 511;
inline constexpr int max_input_run = 32;
inline constexpr int last_tick = (1 << 24) - 1;
/// How many ticks back a host can repeat, and a client can hold out of order.
inline constexpr int remembered_ticks = 2048;

/// A piece of a message on the reliable stream.
struct Chunk {
    std::uint16_t number = 0;
    bool last = false;  ///< Of its message.
    Bytes bytes;
};

struct ChunkAck {
    std::uint16_t next = 0;    ///< The first that is missing.
    std::uint32_t beyond = 0;  ///< Bit i: chunk `next + i` has come.
};

struct Voice {
    int speaker = no_member;  ///< Filled in by the host.
    Audience audience = Audience::all;
    Bytes bytes;
};

/// Consecutive ticks. Each holds every seat's input, as a change from the tick before.
struct TickRun {
    int first = 0;
    std::vector<Bytes> ticks;

    int last() const { return first + static_cast<int>(ticks.size()) - 1; }
};

/// By how many ticks the input for `tick` was early, or late if negative.
struct Arrival {
    int tick = 0;
    int spare = 0;
};

/// From the host.
struct TickReport {
    std::uint8_t match = 0;
    TickRun recent;          ///< Up to the newest.
    std::uint32_t hash = 0;  ///< Of the state after that one.
    std::optional<TickRun> repair;
    std::optional<Arrival> arrival;  ///< The tightest since the last report.
    int late_inputs = 0;             ///< This client's, so far.
};

/// From a client.
struct InputReport {
    std::uint8_t match = 0;
    int need = 0;  ///< The first tick that it lacks,
    int gap = 0;   ///< and how many it lacks from there to one that it has; 0 if it has none later.
    int first = 0;
    int count = 0;
    Bytes inputs;  ///< Its own, for `count` ticks from `first`, each as a change from the one before.
};

struct Datagram {
    static constexpr std::uint8_t held_too_long = 255;

    std::uint16_t echo = 0;  ///< The newest sequence number received,
    std::uint8_t held_ms =
        held_too_long;  ///< and how long ago, from which the other side gets the round trip.
    std::optional<Reason> farewell;
    std::optional<Cookie> cookie;  ///< Proof of a client's new address.
    std::optional<ChunkAck> chunk_ack;
    std::vector<Chunk> chunks;
    std::vector<Voice> voices;
    std::optional<TickReport> ticks;
    std::optional<InputReport> inputs;

    /// At least how many more bytes of voice, ticks or inputs fit in the packet, beside all that is here.
    std::size_t room() const;
};

void write_datagram(const Datagram& datagram, Buffer& out);
std::optional<Datagram> read_datagram(Bytes bytes);

}  // namespace recess::net
