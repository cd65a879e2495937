#pragma once

#include <vector>

namespace recess::audio {

inline constexpr int sample_rate = 48000;

/// One channel at `sample_rate`, from −1 to 1.
using Samples = std::vector<float>;

constexpr int to_samples(float seconds) {
    return static_cast<int>(seconds * sample_rate);
}

}  // namespace recess::audio
