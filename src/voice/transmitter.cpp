#include "voice/transmitter.hpp"

#include <opus.h>
#include <speex/speex_preprocess.h>

#include <algorithm>
#include <new>

namespace recess::voice {
namespace {

constexpr int bits_a_second = 24000;
/// Opus spends bits on a rough copy of each frame in the next packet only if it is told to expect loss.
constexpr int expected_loss_percent = 10;
constexpr int opus_complexity = 5;
/// Any deeper and what is left of the noise warbles.
constexpr int noise_cut_db = -20;

}  // namespace

Transmitter::Transmitter()
    : cleaner_(speex_preprocess_state_init(frame_samples, sample_rate), speex_preprocess_state_destroy),
      encoder_(opus_encoder_create(sample_rate, 1, OPUS_APPLICATION_VOIP, nullptr), opus_encoder_destroy) {
    if (!cleaner_ || !encoder_) throw std::bad_alloc();
    int cut_db = noise_cut_db;
    speex_preprocess_ctl(cleaner_.get(), SPEEX_PREPROCESS_SET_NOISE_SUPPRESS, &cut_db);
    opus_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE_REQUEST, bits_a_second);
    opus_encoder_ctl(encoder_.get(), OPUS_SET_SIGNAL_REQUEST, OPUS_SIGNAL_VOICE);
    opus_encoder_ctl(encoder_.get(), OPUS_SET_COMPLEXITY_REQUEST, opus_complexity);
    opus_encoder_ctl(encoder_.get(), OPUS_SET_INBAND_FEC_REQUEST, 1);
    opus_encoder_ctl(encoder_.get(), OPUS_SET_PACKET_LOSS_PERC_REQUEST, expected_loss_percent);
}

std::vector<Bytes> Transmitter::feed(std::span<const float> samples, bool talking) {
    std::vector<Bytes> packets;
    for (const float sample : samples) {
        frame_[filled_++] = sample;
        if (filled_ < frame_.size()) continue;
        filled_ = 0;
        clean_frame();
        level_ = level_of(frame_);
        if (talking) frames_to_send_ = tail_frames + 1;
        if (sending()) packets.push_back(encode_frame());
    }
    return packets;
}

void Transmitter::clean_frame() {
    std::array<spx_int16_t, frame_samples> whole{};
    std::ranges::transform(frame_, whole.begin(), [](float sample) {
        return static_cast<spx_int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX);
    });
    speex_preprocess_run(cleaner_.get(), whole.data());
    std::ranges::transform(whole, frame_.begin(),
                           [](spx_int16_t sample) { return static_cast<float>(sample) / INT16_MAX; });
}

Bytes Transmitter::encode_frame() {
    --frames_to_send_;
    Packet packet{
        .sequence = sequence_++, .last = !sending(), .opus = Bytes(max_packet_bytes - header_bytes)};
    const opus_int32 size =
        opus_encode_float(encoder_.get(), frame_.data(), frame_samples, packet.opus.data(),
                          static_cast<opus_int32>(packet.opus.size()));
    packet.opus.resize(static_cast<std::size_t>(std::max(size, 0)));
    // Or the next remark would open with an echo of this one's end.
    if (packet.last) opus_encoder_ctl(encoder_.get(), OPUS_RESET_STATE);
    return pack(packet);
}

}  // namespace recess::voice
