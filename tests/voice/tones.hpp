#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "tests/audio/listening.hpp"
#include "voice/packet.hpp"

namespace recess::voice {

/// The `index`th 20 ms of an endless sine.
inline Frame tone_frame(int index, double hz, float amplitude = 0.3F) {
    Frame frame{};
    for (int i = 0; i < frame_samples; ++i) {
        const double time_s = static_cast<double>(index * frame_samples + i) / sample_rate;
        frame[i] = amplitude * static_cast<float>(std::sin(2 * std::numbers::pi * hz * time_s));
    }
    return frame;
}

/// Whether most of the frame's power is at `hz`, and enough to hear.
inline bool sounds_like(const Frame& frame, double hz) {
    const float amplitude = audio::amplitude_at(frame, hz);
    return amplitude > 0.01F && amplitude > audio::rms(frame);
}

}  // namespace recess::voice
