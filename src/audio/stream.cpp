#include "audio/stream.hpp"

#include "audio/device.hpp"

namespace recess::audio {

Stream::Stream(Mixer& mixer, Bus bus) {
    if (Device* device = mixer.device()) source_ = std::make_unique<Source>(*device, bus);
}

Stream::~Stream() {
    if (!source_) return;
    alSourceStop(source_->name());
    release_played();
}

void Stream::push(std::span<const float> samples) {
    if (!source_) return;
    // Asked first: if it stops after this, what is queued now is released as played, and never heard twice.
    const bool playing = source_->playing();
    release_played();
    if (queued_samples_ > to_samples(longest_wait_s)) return;
    if (!playing) enqueue(Samples(to_samples(lead_s)));
    enqueue(samples);
    if (!playing) alSourcePlay(source_->name());
}

void Stream::enqueue(std::span<const float> samples) {
    const ALuint source = source_->name();
    Piece& piece = queue_.emplace_back(Piece{.samples = static_cast<int>(samples.size())});
    alGenBuffers(1, &piece.buffer);
    alBufferData(piece.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), sample_rate);
    alSourceQueueBuffers(source, 1, &piece.buffer);
    queued_samples_ += piece.samples;
}

void Stream::release_played() {
    ALint played = 0;
    alGetSourcei(source_->name(), AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; --played) {
        alSourceUnqueueBuffers(source_->name(), 1, &queue_.front().buffer);
        alDeleteBuffers(1, &queue_.front().buffer);
        queued_samples_ -= queue_.front().samples;
        queue_.pop_front();
    }
}

}  // namespace recess::audio
