#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/random.hpp"

namespace recess::audio {
namespace {

constexpr float sample_s = 1.0F / sample_rate;

/// Envelopes and pitches are worked out once for this many samples: a third of a millisecond.
constexpr int control_block = 16;

float time_of(int sample) {
    return static_cast<float>(sample) * sample_s;
}

/// `envelope` times what `next(sample)` gives.
Samples shaped(const Envelope& envelope, auto next) {
    Samples samples(static_cast<std::size_t>(to_samples(envelope.length_s())));
    float level = 0;
    float slope = 0;
    for (int i = 0; i < std::ssize(samples); ++i) {
        if (i % control_block == 0) slope = (envelope.at(time_of(i + control_block)) - level) / control_block;
        samples[i] = next(i) * level;
        level += slope;
    }
    return samples;
}

/// A saw wave with its jump rounded over two samples (polyBLEP), which keeps most of its aliases out.
float soft_saw(float phase, float step) {
    const float raw = 2 * phase - 1;
    if (phase < step) return raw + square(1 - phase / step);
    if (phase > 1 - step) return raw - square(1 - (1 - phase) / step);
    return raw;
}

float wave_at(Wave wave, float phase, float step) {
    switch (wave) {
        case Wave::sine: return sine(2 * pi * phase);
        case Wave::triangle: return 4 * std::abs(phase - 0.5F) - 1;
        case Wave::saw: return soft_saw(phase, step);
        case Wave::square:
            return soft_saw(phase, step) - soft_saw(phase + (phase < 0.5F ? 0.5F : -0.5F), step);
    }
    return 0;
}

float peak_of(const Samples& samples) {
    float peak = 1e-9F;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace

float Envelope::at(float time_s) const {
    if (time_s < attack_s) return time_s / attack_s;
    return std::exp(-std::max(time_s - attack_s - hold_s, 0.0F) / decay_s);
}

float Pitch::at(float time_s) const {
    const float centre = hz == to_hz ? hz : mix(to_hz, hz, std::exp(-time_s / glide_s));
    return centre * (1 + vibrato * sine(2 * pi * vibrato_hz * time_s));
}

Samples tone(const Pitch& pitch, const Envelope& envelope, Wave wave) {
    return shaped(envelope, [&, phase = 0.0F, step = 0.0F](int sample) mutable {
        if (sample % control_block == 0) step = pitch.at(time_of(sample)) * sample_s;
        const float value = wave_at(wave, phase, step);
        phase += step;
        if (phase >= 1) phase -= 1;
        return value;
    });
}

Samples noise(const Envelope& envelope, std::uint32_t seed) {
    return shaped(envelope, [random = Random::stream(seed, 0)](int) mutable { return random.spread(1); });
}

Samples strike(std::initializer_list<Partial> partials) {
    Samples sum;
    for (const Partial& partial : partials) {
        add(sum, {tone({partial.hz}, {.attack_s = 0.0005F, .decay_s = partial.decay_s}), partial.gain});
    }
    return sum;
}

// A state-variable filter with trapezoidal integrators, which stays stable while its cutoff moves.
Samples filtered(Samples samples, Band keep, const Pitch& cutoff, float resonance) {
    const float damping = 1 / resonance;
    float gain = 0;
    float scale = 0;
    float band_state = 0;
    float low_state = 0;
    for (int i = 0; i < std::ssize(samples); ++i) {
        if (i % control_block == 0) {
            gain = std::tan(pi * std::min(cutoff.at(time_of(i)) * sample_s, 0.49F));
            scale = 1 / (1 + gain * (gain + damping));
        }
        const float high = (samples[i] - (damping + gain) * band_state - low_state) * scale;
        const float band = gain * high + band_state;
        const float low = gain * band + low_state;
        band_state = band + gain * high;
        low_state = low + gain * band;
        samples[i] = keep == Band::low ? low : (keep == Band::high ? high : band * damping);
    }
    return samples;
}

Samples mouth(const Samples& cords, Vowel from, Vowel to, float glide_s, float focus) {
    constexpr float third_hz = 2800;
    return layered(
        {{filtered(cords, Band::middle, {from.first_hz, to.first_hz, glide_s}, 5 * focus), 1},
         {filtered(cords, Band::middle, {from.second_hz, to.second_hz, glide_s}, 8 * focus), 0.55F},
         {filtered(cords, Band::middle, {third_hz}, 10 * focus), 0.15F}});
}

Samples voice(const Pitch& pitch, const Envelope& envelope, Vowel from, Vowel to, float glide_s) {
    return mouth(tone(pitch, envelope, Wave::saw), from, to, glide_s);
}

void add(Samples& mix, const Layer& layer) {
    const auto start = static_cast<std::size_t>(to_samples(layer.start_s));
    mix.resize(std::max(mix.size(), start + layer.samples.size()));
    const float scale = layer.gain / peak_of(layer.samples);
    for (std::size_t i = 0; i < layer.samples.size(); ++i) mix[start + i] += layer.samples[i] * scale;
}

Samples finished(Samples samples, float peak) {
    constexpr auto fade = static_cast<float>(to_samples(0.004F));
    const float scale = peak / peak_of(samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] *= scale * std::min(static_cast<float>(samples.size() - 1 - i) / fade, 1.0F);
    }
    return samples;
}

Samples layered(std::initializer_list<Layer> layers) {
    Samples mix;
    for (const Layer& layer : layers) add(mix, layer);
    return finished(std::move(mix));
}

Samples looped(Samples samples, float overlap_s) {
    const auto overlap = std::min(static_cast<std::size_t>(to_samples(overlap_s)), samples.size() / 2);
    const std::size_t length = samples.size() - overlap;
    // Unrelated sounds add by power, so the two fades are a sine and a cosine.
    for (std::size_t i = 0; i < overlap; ++i) {
        const float angle = pi / 2 * static_cast<float>(i) / static_cast<float>(overlap);
        samples[i] = samples[i] * sine(angle) + samples[length + i] * cosine(angle);
    }
    samples.resize(length);
    return samples;
}

Stereo widened(const Samples& loop) {
    Stereo wide{loop, loop};
    std::ranges::rotate(wide.right, wide.right.begin() + std::ssize(loop) / 2);
    return wide;
}

}  // namespace recess::audio
