#include "audio/stock.hpp"
#include "audio/synth.hpp"

namespace recess::audio::stock {
namespace {

/// Weight meeting something solid: a low note that sags as it dies.
Samples thud(float hz, float decay_s) {
    return tone({.hz = hz * 1.7F, .to_hz = hz, .glide_s = 0.012F}, {.decay_s = decay_s});
}

/// Grit under a sole.
Samples scuff(float hz, float decay_s, std::uint32_t seed) {
    return filtered(noise({.attack_s = 0.002F, .decay_s = decay_s}, seed), Band::middle, {hz}, 0.9F);
}

}  // namespace

Samples footstep() {
    const float toe_s = 0.035F;
    return layered(
        {{thud(105, 0.018F), 1}, {scuff(900, 0.012F, 1), 0.6F}, {scuff(2200, 0.014F, 2), 0.3F, toe_s}});
}

// Rubber sticks and slips a couple of thousand times a second, faster as it loads.
Samples squeak() {
    const Pitch slip{.hz = 1650, .to_hz = 2350, .glide_s = 0.035F, .vibrato = 0.025F, .vibrato_hz = 70};
    const Samples rubber = tone(slip, {.attack_s = 0.012F, .hold_s = 0.06F, .decay_s = 0.012F}, Wave::saw);
    return layered({{filtered(rubber, Band::low, {5200}), 1}, {scuff(1500, 0.04F, 3), 0.35F}});
}

Samples jump() {
    const Samples air =
        filtered(noise({.attack_s = 0.04F, .decay_s = 0.05F}, 4), Band::middle, {500, 1800, 0.1F}, 2);
    const Samples spring = tone({190, 420, 0.08F}, {.attack_s = 0.01F, .decay_s = 0.04F});
    return layered({{scuff(1100, 0.015F, 5), 0.8F}, {air, 1}, {spring, 0.45F}});
}

Samples landing() {
    const float second_foot_s = 0.03F;
    return layered({{thud(72, 0.04F), 1}, {scuff(700, 0.02F, 6), 0.7F}, {footstep(), 0.6F, second_foot_s}});
}

// Air that passes close rises in pitch as it comes and falls as it goes.
Samples whoosh() {
    const Samples coming = noise({.attack_s = 0.05F, .decay_s = 0.05F}, 7);
    const Samples going = noise({.attack_s = 0.08F, .decay_s = 0.07F}, 8);
    return layered(
        {{filtered(coming, Band::middle, {500, 2600, 0.07F}, 2.2F), 1},
         {filtered(filtered(going, Band::middle, {2200, 350, 0.12F}, 2), Band::low, {3500}), 0.9F, 0.03F}});
}

Samples collision() {
    const Samples slap = filtered(noise({.decay_s = 0.022F}, 9), Band::low, {3800, 700, 0.03F});
    const Samples bonk = tone({520, 240, 0.06F}, {.decay_s = 0.06F}, Wave::triangle);
    const float fall_s = 0.36F;
    return layered({{thud(62, 0.075F), 1}, {slap, 0.8F}, {bonk, 0.4F}, {landing(), 0.6F, fall_s}});
}

Samples hey() {
    const Samples breath =
        filtered(noise({.attack_s = 0.03F, .decay_s = 0.02F}, 10), Band::middle, {1700}, 2);
    const Samples cry =
        voice({.hz = 380, .to_hz = 290, .glide_s = 0.25F, .vibrato = 0.05F, .vibrato_hz = 3},
              {.attack_s = 0.03F, .hold_s = 0.15F, .decay_s = 0.035F}, vowel::eh, vowel::ee, 0.2F);
    return layered({{breath, 0.25F}, {cry, 1, 0.035F}});
}

Samples oof() {
    const Samples grunt = voice({260, 130, 0.1F}, {.attack_s = 0.012F, .hold_s = 0.09F, .decay_s = 0.025F},
                                vowel::oh, vowel::oo, 0.05F);
    const Samples puff =
        filtered(noise({.attack_s = 0.03F, .decay_s = 0.04F}, 11), Band::middle, {2400}, 0.8F);
    return layered({{grunt, 1}, {puff, 0.14F, 0.12F}});
}

Samples yo() {
    return finished(voice({.hz = 400, .to_hz = 250, .glide_s = 0.3F, .vibrato = 0.06F, .vibrato_hz = 2.5F},
                          {.attack_s = 0.05F, .hold_s = 0.17F, .decay_s = 0.04F}, vowel::ee, vowel::oh,
                          0.06F));
}

Samples whoa() {
    return finished(voice({.hz = 480, .to_hz = 170, .glide_s = 0.35F, .vibrato = 0.11F, .vibrato_hz = 9},
                          {.attack_s = 0.05F, .hold_s = 0.34F, .decay_s = 0.05F}, vowel::oo, vowel::ah,
                          0.12F));
}

Samples woohoo() {
    const Samples woo = voice({300, 470, 0.06F}, {0.04F, 0.1F, 0.02F}, vowel::oo, vowel::oh, 0.2F);
    const Samples hoo = voice({640, 400, 0.4F, 0.02F}, {0.03F, 0.22F, 0.06F}, vowel::oh, vowel::oo, 0.2F);
    return layered({{woo, 0.8F}, {hoo, 1, 0.22F}});
}

}  // namespace recess::audio::stock
