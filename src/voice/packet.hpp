#pragma once

// Speech travels as one packet every 20 ms: a sequence number (16 bits, low byte first), a byte of flags and
// one Opus frame.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace recess::voice {

inline constexpr int sample_rate = 48000;
inline constexpr int frame_samples = sample_rate / 50;
inline constexpr std::size_t max_packet_bytes = 128;
inline constexpr std::size_t header_bytes = 3;

/// 20 ms of one channel, from −1 to 1.
using Frame = std::array<float, frame_samples>;
using Bytes = std::vector<std::uint8_t>;

struct Packet {
    std::uint16_t sequence = 0;  ///< Counts the frames that were sent, and wraps round.
    bool last = false;           ///< The speaker has stopped, so what follows is silence and not loss.
    Bytes opus;
};

Bytes pack(const Packet& packet);
/// Nothing unless `bytes` hold exactly one frame's worth of Opus.
std::optional<Packet> unpack(std::span<const std::uint8_t> bytes);

/// For a meter: 0 at 50 dB below full scale, and 1 at 14 dB below, which is a raised voice.
float level_of(const Frame& frame);

}  // namespace recess::voice
