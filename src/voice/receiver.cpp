#include "voice/receiver.hpp"

#include <opus.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <new>
#include <utility>

namespace recess::voice {
namespace {

constexpr int frames_until_forgotten = 100;

/// Leaves one voice as it is, and bends the sum of several toward ±1 without a corner.
float soften_peak(float sample) {
    constexpr float knee = 0.7F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

Receiver::Speaker::Speaker() : decoder(opus_decoder_create(sample_rate, 1, nullptr), opus_decoder_destroy) {
    if (!decoder) throw std::bad_alloc();
}

Frame Receiver::Speaker::next_frame() {
    using Kind = JitterBuffer::Turn::Kind;
    const JitterBuffer::Turn turn = buffer.take();
    Frame frame{};
    if (turn.kind == Kind::silence) {
        if (silent_frames++ == 0) opus_decoder_ctl(decoder.get(), OPUS_RESET_STATE);
    } else {
        silent_frames = 0;
        // Given no bytes, Opus carries on from what it last heard.
        const int decoded =
            opus_decode_float(decoder.get(), turn.opus.data(), static_cast<opus_int32>(turn.opus.size()),
                              frame.data(), frame_samples, int{turn.kind == Kind::recovered});
        if (decoded != frame_samples) frame = {};
    }
    level = level_of(frame);
    return frame;
}

void Receiver::receive(int speaker, std::span<const std::uint8_t> bytes) {
    if (muted(speaker) || (speakers_.size() >= max_speakers && !speakers_.contains(speaker))) return;
    if (const std::optional<Packet> packet = unpack(bytes)) speakers_[speaker].buffer.put(*packet);
}

Frame Receiver::mix() {
    Frame sum{};
    for (auto& [id, speaker] : speakers_) {
        std::ranges::transform(sum, speaker.next_frame(), sum.begin(), std::plus{});
    }
    std::erase_if(speakers_, [](const auto& entry) {
        return entry.second.silent_frames > frames_until_forgotten && entry.second.buffer.waiting() == 0;
    });
    std::ranges::transform(sum, sum.begin(), soften_peak);
    return sum;
}

void Receiver::set_muted(int speaker, bool muted) {
    if (muted) {
        muted_.insert(speaker);
        speakers_.erase(speaker);
    } else {
        muted_.erase(speaker);
    }
}

bool Receiver::speaking(int speaker) const {
    const auto found = speakers_.find(speaker);
    return found != speakers_.end() && found->second.silent_frames == 0;
}

float Receiver::level(int speaker) const {
    return speaking(speaker) ? speakers_.at(speaker).level : 0;
}

}  // namespace recess::voice
