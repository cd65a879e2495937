#include "audio/music/instruments.hpp"

#include "audio/synth.hpp"

namespace recess::audio::instrument {
namespace {

Samples hiss(Band keep, float hz, float decay_s, std::uint32_t seed) {
    return filtered(noise({.decay_s = decay_s}, seed), keep, {hz});
}

/// Two saws a little apart, whose beating thickens the note.
Samples saw_pair(float hz, float apart, const Envelope& envelope, float vibrato = 0) {
    return layered(
        {{tone({.hz = hz * (1 - apart), .vibrato = vibrato}, envelope, Wave::saw)},
         {tone({.hz = hz * (1 + apart), .vibrato = vibrato, .vibrato_hz = 5.3F}, envelope, Wave::saw),
          0.7F}});
}

}  // namespace

Samples kick(float /*hz*/, float /*length_s*/) {
    return layered({{tone({190, 50, 0.02F}, {.hold_s = 0.03F, .decay_s = 0.055F}), 1},
                    {hiss(Band::middle, 3000, 0.004F, 50), 0.25F}});
}

Samples snare(float /*hz*/, float /*length_s*/) {
    return layered(
        {{tone({280, 185, 0.015F}, {.decay_s = 0.04F}), 0.8F}, {hiss(Band::middle, 3600, 0.055F, 51), 1}});
}

// Several hands, never quite together.
Samples clap(float /*hz*/, float /*length_s*/) {
    return layered({{hiss(Band::middle, 1300, 0.005F, 52), 0.8F},
                    {hiss(Band::middle, 1500, 0.005F, 53), 0.8F, 0.01F},
                    {hiss(Band::middle, 1400, 0.045F, 54), 1, 0.021F}});
}

Samples hat(float /*hz*/, float /*length_s*/) {
    return finished(filtered(hiss(Band::high, 7500, 0.02F, 55), Band::low, {13000}));
}

Samples crash(float /*hz*/, float /*length_s*/) {
    return finished(filtered(hiss(Band::high, 4200, 0.4F, 56), Band::low, {13000, 7000, 0.6F}));
}

// The saw carries the note on speakers that are too small for the sine.
Samples bass(float hz, float length_s) {
    const Envelope envelope{0.004F, length_s, 0.014F};
    return layered({{filtered(tone({hz}, envelope, Wave::saw), Band::low, {2200, 380, 0.06F}, 1.8F), 1},
                    {tone({hz}, envelope), 0.55F}});
}

Samples keys(float hz, float length_s) {
    const float ring_s = 0.05F + 0.3F * length_s;
    return finished(strike({{hz, 1, ring_s},
                            {2 * hz, 0.6F, 0.7F * ring_s},
                            {3 * hz, 0.3F, 0.4F * ring_s},
                            {7 * hz, 0.12F, 0.03F}}));
}

Samples pad(float hz, float length_s) {
    return finished(
        filtered(saw_pair(hz, 0.004F, {0.3F * length_s, 0.7F * length_s, 0.12F}), Band::low, {1500}));
}

Samples pluck(float hz, float /*length_s*/) {
    return finished(filtered(saw_pair(hz, 0.002F, {.decay_s = 0.09F}), Band::low, {5200, 700, 0.05F}, 1.5F));
}

Samples marimba(float hz, float /*length_s*/) {
    return finished(strike({{hz, 1, 0.17F}, {2 * hz, 0.15F, 0.08F}, {4 * hz, 0.3F, 0.035F}}));
}

// A horn brightens as the breath builds.
Samples brass(float hz, float length_s) {
    return finished(filtered(saw_pair(hz, 0.003F, {0.015F, length_s, 0.025F}, 0.003F), Band::low,
                             {1.5F * hz, 6 * hz, 0.035F}, 1.3F));
}

Samples lead(float hz, float length_s) {
    const Envelope envelope{0.008F, length_s, 0.035F};
    const Samples reed =
        tone({.hz = 0.98F * hz, .to_hz = hz, .glide_s = 0.015F, .vibrato = 0.004F}, envelope, Wave::square);
    return finished(filtered(layered({{reed, 1}, {saw_pair(hz, 0.004F, envelope), 0.6F}}), Band::low,
                             {5200, 2300, 0.12F}));
}

}  // namespace recess::audio::instrument
