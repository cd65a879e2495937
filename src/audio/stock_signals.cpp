#include "audio/stock.hpp"
#include "audio/synth.hpp"
#include "core/math.hpp"

namespace recess::audio::stock {
namespace {

Samples bell(float hz, float decay_s) {
    return strike({{hz, 1, decay_s}, {2 * hz, 0.35F, decay_s / 2}, {3.01F * hz, 0.12F, decay_s / 3}});
}

}  // namespace

Samples beep() {
    const Samples note = tone({440}, {.attack_s = 0.004F, .hold_s = 0.13F, .decay_s = 0.03F}, Wave::square);
    return finished(filtered(note, Band::low, {1700}));
}

// A wood block.
Samples tick() {
    return finished(strike({{1180, 1, 0.014F}, {1890, 0.5F, 0.008F}, {3050, 0.2F, 0.005F}}));
}

// The pea chops the chamber's note each time it goes round.
Samples whistle() {
    const Envelope blast{.attack_s = 0.02F, .hold_s = 0.36F, .decay_s = 0.025F};
    const Pitch chamber{.hz = 2500, .to_hz = 2850, .glide_s = 0.02F, .vibrato = 0.035F, .vibrato_hz = 36};
    return layered({{tone(chamber, blast), 1}, {filtered(noise(blast, 20), Band::middle, {2900}, 3), 0.3F}});
}

// Reeds a little out of tune with each other, through a horn.
Samples buzzer() {
    const Envelope blast{.attack_s = 0.015F, .hold_s = 0.95F, .decay_s = 0.06F};
    const Samples reeds = layered({{tone({196}, blast, Wave::saw), 1},
                                   {tone({197.6F}, blast, Wave::square), 0.6F},
                                   {tone({247}, blast, Wave::saw), 0.6F}});
    return layered(
        {{filtered(reeds, Band::low, {2400}), 1}, {filtered(reeds, Band::middle, {950}, 3), 0.6F}});
}

Samples chime() {
    return finished(bell(1319, 0.07F));
}

// C major, upward.
Samples fanfare() {
    constexpr float beat_s = 0.075F;
    return layered({{bell(523.3F, 0.09F), 0.7F},
                    {bell(659.3F, 0.09F), 0.75F, beat_s},
                    {bell(784, 0.1F), 0.8F, 2 * beat_s},
                    {bell(1046.5F, 0.22F), 1, 3 * beat_s}});
}

Samples hum() {
    constexpr int period = sample_rate / 240;
    Samples samples(10 * period);
    for (int i = 0; i < std::ssize(samples); ++i) {
        const float angle = 2 * pi * static_cast<float>(i % period) / period;
        samples[i] = 0.8F * sine(angle) + 0.2F * sine(2 * angle) + 0.1F * sine(3 * angle);
    }
    return samples;
}

}  // namespace recess::audio::stock
