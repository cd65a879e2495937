#pragma once

#include <deque>
#include <memory>
#include <span>

#include "audio/mixer.hpp"

namespace recess::audio {

/// Sound that plays in the listener's head as it is made, such as speech. It must not outlast the mixer.
class Stream {
public:
    /// Silence goes first whenever it starts or has run dry, so that a late frame does not leave a gap.
    static constexpr float lead_s = 0.04F;
    /// Sound that would have to wait longer than this is dropped, as while no speakers are plugged in.
    static constexpr float longest_wait_s = 0.3F;

    Stream(Mixer& mixer, Bus bus);
    ~Stream();

    /// To be played straight after the last.
    void push(std::span<const float> samples);

private:
    struct Piece {
        unsigned buffer = 0;
        int samples = 0;
    };

    void enqueue(std::span<const float> samples);
    void release_played();

    std::unique_ptr<Source> source_;  ///< Null in a silent mixer.
    std::deque<Piece> queue_;
    int queued_samples_ = 0;
};

}  // namespace recess::audio
