#pragma once

// A small kit for making sounds from how things really sound: something struck rings at a few frequencies,
// and everything else is shaped noise.

#include <cstdint>
#include <initializer_list>

#include "audio/samples.hpp"

namespace recess::audio {

/// Rises in a straight line, holds, and then dies away.
struct Envelope {
    float attack_s = 0.001F;
    float hold_s = 0;
    float decay_s = 0.1F;  ///< For each fall by a factor of e.

    float at(float time_s) const;
    /// Until it is 60 dB down.
    float length_s() const { return attack_s + hold_s + 6.9F * decay_s; }
};

/// A frequency that slides from `hz` toward `to_hz`, closing all but 1/e of the gap every `glide_s`.
struct Pitch {
    float hz = 440;
    float to_hz = hz;
    float glide_s = 0.05F;
    float vibrato = 0;  ///< As a fraction of the frequency.
    float vibrato_hz = 6;

    float at(float time_s) const;
};

enum class Wave : std::uint8_t { sine, triangle, saw, square };

Samples tone(const Pitch& pitch, const Envelope& envelope, Wave wave = Wave::sine);
/// White noise. The same seed gives the same samples.
Samples noise(const Envelope& envelope, std::uint32_t seed);

/// One of the ways in which a struck thing rings.
struct Partial {
    float hz = 0;
    float gain = 1;
    float decay_s = 0.1F;
};

Samples strike(std::initializer_list<Partial> partials);

enum class Band : std::uint8_t { low, middle, high };

/// Keeps one side of `cutoff`, or a band about it that is narrower the higher the `resonance` (Q).
Samples filtered(Samples samples, Band keep, const Pitch& cutoff, float resonance = 0.707F);

/// The two resonances of a mouth that tell one vowel from another.
struct Vowel {
    float first_hz = 0;
    float second_hz = 0;
};

namespace vowel {
inline constexpr Vowel ah{780, 1250};
inline constexpr Vowel eh{580, 1850};
inline constexpr Vowel ee{330, 2350};
inline constexpr Vowel oh{520, 900};
inline constexpr Vowel oo{350, 760};
}  // namespace vowel

/// Makes a vowel of a buzz, sliding from one to another over about `glide_s`. A `focus` under 1 blurs it, as
/// many mouths at once do.
Samples mouth(const Samples& cords, Vowel from, Vowel to, float glide_s, float focus = 1);
/// One person's `mouth`.
Samples voice(const Pitch& pitch, const Envelope& envelope, Vowel from, Vowel to, float glide_s);

/// One part of a mix, which is scaled so that its peak is `gain`.
struct Layer {
    Samples samples;
    float gain = 1;
    float start_s = 0;
};

void add(Samples& mix, const Layer& layer);
/// Scaled to peak at `peak`, with the last few milliseconds faded so that it ends without a click.
Samples finished(Samples samples, float peak = 1);
/// The layers together, `finished`.
Samples layered(std::initializer_list<Layer> layers);

/// Shortened by `overlap_s`, with its end faded into its start, so that it repeats without a seam.
Samples looped(Samples samples, float overlap_s);
/// A loop in one ear, and its other half in the other, so that it seems to come from all round.
Stereo widened(const Samples& loop);

}  // namespace recess::audio
