#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace recess::audio {

inline constexpr int sample_rate = 48000;

/// One channel at `sample_rate`, from −1 to 1.
using Samples = std::vector<float>;

/// Two channels of one length.
struct Stereo {
    Samples left;
    Samples right;
};

constexpr std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX +
                                     (sample < 0 ? -0.5F : 0.5F));
}

constexpr int to_samples(float seconds) {
    return static_cast<int>(seconds * sample_rate);
}

}  // namespace recess::audio
