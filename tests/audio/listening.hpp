#pragma once

#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "audio/mixer.hpp"

namespace recess::audio {

/// What comes next from a loopback mixer.
inline Stereo listen(Mixer& mixer, int samples) {
    std::vector<std::int16_t> frames(2 * static_cast<std::size_t>(samples));
    mixer.render(frames);
    Stereo heard;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        (i % 2 == 0 ? heard.left : heard.right).push_back(static_cast<float>(frames[i]) / INT16_MAX);
    }
    return heard;
}

inline float peak(std::span<const float> samples) {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

inline float rms(std::span<const float> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return static_cast<float>(std::sqrt(sum / static_cast<double>(samples.size())));
}

/// Whether a loop's join is no sharper a corner than others within 20 ms of it, and has no gap at it.
inline bool seamless(const Samples& loop) {
    constexpr int reach = to_samples(0.02F);
    Samples join(loop.end() - reach, loop.end());
    join.insert(join.end(), loop.begin(), loop.begin() + reach);
    float at_join = 0;
    float elsewhere = 0;
    for (int i = 1; i + 1 < 2 * reach; ++i) {
        float& sharpest = i == reach - 1 || i == reach ? at_join : elsewhere;
        sharpest = std::max(sharpest, std::abs(join[i - 1] - 2 * join[i] + join[i + 1]));
    }
    return at_join <= 1.5F * elsewhere && peak(std::span(join).first(reach)) > 1e-3F &&
           peak(std::span(join).last(reach)) > 1e-3F;
}

/// The amplitude of the sine at `hz`: one term of the Fourier transform.
inline float amplitude_at(std::span<const float> samples, double hz) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hz / sample_rate);
    std::complex<double> sum;
    for (const double sample : samples) sum = sum * turn + sample;
    return static_cast<float>(2 * std::abs(sum) / static_cast<double>(samples.size()));
}

}  // namespace recess::audio
