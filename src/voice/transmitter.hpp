#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "voice/packet.hpp"

struct OpusEncoder;
struct SpeexPreprocessState_;

namespace recess::voice {

/// Turns what a microphone hears into packets, with the room's steady noise taken out.
class Transmitter {
public:
    /// People let go of the key during their last syllable, so this many more frames are sent.
    static constexpr int tail_frames = 8;

    Transmitter();

    /// Takes any number of samples, and returns the packets that they complete. Feed it while `talking` is
    /// false too: that is when it learns what the noise sounds like.
    std::vector<Bytes> feed(std::span<const float> samples, bool talking);

    bool sending() const { return frames_to_send_ > 0; }
    /// Of the last frame, whether or not it was sent.
    float level() const { return level_; }

private:
    void clean_frame();
    Bytes encode_frame();

    std::unique_ptr<SpeexPreprocessState_, void (*)(SpeexPreprocessState_*)> cleaner_;
    std::unique_ptr<OpusEncoder, void (*)(OpusEncoder*)> encoder_;
    Frame frame_{};
    std::size_t filled_ = 0;
    std::uint16_t sequence_ = 0;
    int frames_to_send_ = 0;
    float level_ = 0;
};

}  // namespace recess::voice
