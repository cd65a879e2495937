#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>

#include "voice/jitter_buffer.hpp"

struct OpusDecoder;

namespace recess::voice {

/// Everyone whom a player can hear, mixed into one channel. Speakers go by any numbers that the caller likes.
class Receiver {
public:
    /// A newcomer past this many is not heard until another has been quiet for a few seconds.
    static constexpr std::size_t max_speakers = 16;

    /// Anything but a packet of speech is ignored.
    void receive(int speaker, std::span<const std::uint8_t> bytes);
    /// The next 20 ms.
    Frame mix();
    /// Whether nobody has spoken lately, so that `mix` would give only silence.
    bool idle() const { return speakers_.empty(); }

    void set_muted(int speaker, bool muted);
    bool muted(int speaker) const { return muted_.contains(speaker); }

    bool speaking(int speaker) const;
    /// From 0 to 1, as `level_of` their last frame.
    float level(int speaker) const;

private:
    struct Speaker {
        Speaker();
        Frame next_frame();

        std::unique_ptr<OpusDecoder, void (*)(OpusDecoder*)> decoder;
        JitterBuffer buffer;
        int silent_frames = 1;
        float level = 0;
    };

    std::map<int, Speaker> speakers_;
    std::set<int> muted_;
};

}  // namespace recess::voice
