#pragma once

// What a replay may hold. A recorder reports whatever is past these, and a reader refuses it before
// allocating.

#include <cstddef>
#include <cstdint>

#include <schema/node.hpp>

namespace replay {

inline constexpr std::uint32_t format_version = 1;

/// The measure of a type's size: one for every field, element slot, byte of text and alternative, at any
/// depth.
std::size_t count_cells(const schema::Node& node);

namespace limits {

inline constexpr std::size_t state_cells = 1 << 16;
inline constexpr std::size_t event_cells = 1 << 12;
inline constexpr std::size_t setup_cells = 1 << 20;
inline constexpr std::size_t roster_cells = 1 << 16;
inline constexpr std::size_t schema_nodes = 1 << 14;  ///< Fields and enumerators, in one schema.
inline constexpr std::size_t schema_depth = 16;

inline constexpr std::size_t name_bytes = 255;  ///< Of a game, field, enumerator, marker or tag key.
inline constexpr std::size_t tag_value_bytes = 4096;
inline constexpr std::size_t tags = 256;
inline constexpr std::size_t markers = 1 << 16;
inline constexpr std::size_t roster_changes = 1 << 16;

inline constexpr double lowest_tick_rate = 1e-3;
inline constexpr double highest_tick_rate = 1e6;
inline constexpr std::int64_t last_tick = 0xFFFF'FFFF;
inline constexpr double latest_time_s = 1e9;  ///< Of a frame that carries its own time.

inline constexpr std::size_t frame_event_cells = 1 << 19;  ///< All of one frame's events.
inline constexpr std::size_t chunk_cells = 1 << 21;        ///< All of one chunk's states and events.
inline constexpr std::size_t chunk_frames = 4096;
inline constexpr std::size_t chunks = 1 << 20;
inline constexpr std::size_t record_bytes = 32 << 20;  ///< Both as stored and unpacked.

}  // namespace limits
}  // namespace replay
