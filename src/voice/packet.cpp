#include "voice/packet.hpp"

#include <opus.h>

#include <cmath>
#include <numeric>

#include "core/math.hpp"

namespace recess::voice {
namespace {

constexpr std::uint8_t last_flag = 1;

}  // namespace

Bytes pack(const Packet& packet) {
    Bytes bytes = packet.opus;
    bytes.insert(bytes.begin(), {static_cast<std::uint8_t>(packet.sequence & 0xFFU),
                                 static_cast<std::uint8_t>(packet.sequence >> 8U),
                                 packet.last ? last_flag : std::uint8_t{0}});
    return bytes;
}

std::optional<Packet> unpack(std::span<const std::uint8_t> bytes) {
    if (bytes.size() <= header_bytes || bytes.size() > max_packet_bytes) return std::nullopt;
    const std::span opus = bytes.subspan(header_bytes);
    const int samples =
        opus_packet_get_nb_samples(opus.data(), static_cast<opus_int32>(opus.size()), sample_rate);
    if (samples != frame_samples) return std::nullopt;
    return Packet{.sequence = static_cast<std::uint16_t>(bytes[0] | bytes[1] << 8U),
                  .last = (bytes[2] & last_flag) != 0,
                  .opus = {opus.begin(), opus.end()}};
}

float level_of(const Frame& frame) {
    const float power = std::inner_product(frame.begin(), frame.end(), frame.begin(), 0.0F) / frame_samples;
    return ramp(-50, -14, 10 * std::log10(power + 1e-9F));
}

}  // namespace recess::voice
