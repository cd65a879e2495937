#include <array>
#include <cmath>

#include "audio/stock.hpp"
#include "audio/synth.hpp"
#include "core/math.hpp"
#include "core/random.hpp"

namespace recess::audio::stock {
namespace {

/// Many throats through one pair of resonances: filtering the sum costs a fraction of filtering each.
/// `bend` is the ratio by which their pitch moves, and `length_s` about how long they keep it up.
Samples chorus(Random& random, float bend, float length_s, Vowel from, Vowel to) {
    constexpr int throats = 9;
    Samples cords;
    for (int i = 0; i < throats; ++i) {
        Pitch pitch{.hz = random.between(150, 400), .glide_s = 0.25F, .vibrato = 0.04F};
        pitch.to_hz = pitch.hz * bend;
        pitch.vibrato_hz = random.between(1.5F, 5);
        const Envelope breath{0.12F, length_s * random.between(0.3F, 1), 0.16F};
        add(cords, {tone(pitch, breath, Wave::saw), 1, random.between(0, 0.22F)});
    }
    // The voices that are too many to tell apart.
    add(cords, {noise({0.2F, length_s * 0.5F, length_s * 0.28F}, random.next()), 3.5F});
    return mouth(cords, from, to, 0.4F, 0.55F);
}

/// Dense at first, and thinning out.
Samples clapping(Random& random) {
    constexpr int claps = 130;
    Samples sum;
    for (int i = 0; i < claps; ++i) {
        const float when = square(random.unit());
        const Samples burst = noise({.decay_s = 0.007F}, random.next());
        const Samples clap = filtered(burst, Band::middle, {random.between(900, 2400)}, 2);
        add(sum, {clap, random.between(0.3F, 1) * (1 - 0.75F * when), 0.25F + 2.3F * when});
    }
    return sum;
}

/// A run of quick whistles that all slide the same way.
Samples birdsong(Random& random) {
    const float hz = random.between(2700, 4300);
    const float slide = random.between(0.7F, 1.35F);
    const float spacing_s = random.between(0.09F, 0.17F);
    const int notes = 2 + random.below(4);
    Samples song;
    for (int i = 0; i < notes; ++i) {
        const float start_hz = hz * random.between(0.95F, 1.05F);
        const Samples note = tone({start_hz, start_hz * slide, 0.03F, 0.02F, 45}, {0.012F, 0.03F, 0.01F});
        add(song, {note, random.between(0.6F, 1), spacing_s * static_cast<float>(i)});
    }
    return song;
}

}  // namespace

Samples cheer() {
    Random random{1};
    const Samples yeahs = chorus(random, 1.25F, 1.2F, vowel::eh, vowel::ah);
    const Samples whoas = chorus(random, 1.4F, 1, vowel::oo, vowel::oh);
    const Samples finger_whistle = tone({1700, 2750, 0.09F}, {0.04F, 0.22F, 0.05F});
    return layered(
        {{yeahs, 1}, {whoas, 0.7F, 0.1F}, {clapping(random), 0.75F}, {finger_whistle, 0.08F, 0.5F}});
}

Samples groan() {
    Random random{2};
    return chorus(random, 0.72F, 0.5F, vowel::oh, vowel::oo);
}

Samples gasp() {
    Random random{5};
    return chorus(random, 1.45F, 0.3F, vowel::oo, vowel::oh);
}

Samples applause() {
    Random random{6};
    return finished(clapping(random));
}

Stereo chatter() {
    constexpr float length_s = 7;
    constexpr int syllables = 170;
    constexpr std::array vowels{vowel::ah, vowel::eh, vowel::ee, vowel::oh, vowel::oo};
    Random random{7};
    Samples talk;
    for (int i = 0; i < syllables; ++i) {
        const float hz = random.between(110, 290);
        const Pitch pitch{hz, hz * random.between(0.8F, 1.15F), 0.1F};
        const Vowel from = vowels[random.below(vowels.size())];
        const Vowel to = vowels[random.below(vowels.size())];
        add(talk, {voice(pitch, {0.04F, 0.08F, 0.025F}, from, to, 0.08F), random.between(0.3F, 1),
                   length_s * random.unit()});
    }
    talk.resize(to_samples(length_s));
    return widened(looped(finished(filtered(talk, Band::low, {1500})), 0.5F));
}

Stereo city_night() {
    constexpr float length_s = 19;
    const Envelope steady{.hold_s = length_s, .decay_s = 0.001F};
    const auto far_off = [](const Samples& near) { return filtered(near, Band::low, {1100}); };
    Samples scene;
    add(scene, {filtered(noise(steady, 31), Band::low, {140}), 0.9F});
    add(scene,
        {filtered(noise(steady, 32), Band::middle, {.hz = 620, .vibrato = 0.3F, .vibrato_hz = 0.17F}), 0.2F});
    add(scene, {filtered(tone({100}, steady, Wave::saw), Band::low, {450}), 0.035F});
    add(scene, {far_off(tone({.hz = 820, .to_hz = 740, .glide_s = 4, .vibrato = 0.2F, .vibrato_hz = 0.45F},
                             {2.5F, 1, 0.6F}, Wave::triangle)),
                0.06F, 9});
    Random random{8};
    for (const float start_s : {2.0F, 2.3F, 6.6F, 15.5F}) {
        const float hz = 340 + 9 * std::floor(start_s);
        const Envelope toot{0.02F, random.between(0.1F, 0.3F), 0.07F};
        add(scene, {far_off(layered({{tone({hz}, toot, Wave::saw)}, {tone({1.25F * hz}, toot, Wave::saw)}})),
                    0.13F, start_s});
    }
    return widened(looped(finished(std::move(scene)), 1));
}

// Air roars past walls, and whistles through wire at a note that wanders with its speed.
Stereo wind() {
    const Samples air = noise({.hold_s = 7, .decay_s = 0.001F}, 33);
    return widened(looped(
        layered({{filtered(air, Band::low, {.hz = 420, .vibrato = 0.25F, .vibrato_hz = 0.7F}), 1},
                 {filtered(air, Band::middle, {.hz = 880, .vibrato = 0.12F, .vibrato_hz = 0.37F}, 14), 0.4F},
                 {filtered(air, Band::middle, {2400}), 0.14F}}),
        1));
}

Stereo park() {
    constexpr float length_s = 17;
    constexpr float overlap_s = 1;
    constexpr int songs = 8;
    const Samples air = noise({.hold_s = length_s + overlap_s, .decay_s = 0.001F}, 30);
    Samples leaves = filtered(air, Band::middle, {1900}, 0.6F);
    for (int i = 0; i < std::ssize(leaves); ++i) {
        const float turn = 2 * pi * static_cast<float>(i) / to_samples(length_s);
        leaves[i] *= 0.6F + 0.25F * sine(2 * turn) + 0.15F * sine(5 * turn);  // Gusts.
    }
    Samples scene;
    add(scene, {filtered(air, Band::low, {170}), 0.7F});
    add(scene, {leaves, 0.16F});
    Random random{3};
    for (int i = 0; i < songs; ++i) {
        const float start_s =
            overlap_s + (length_s - 2 * overlap_s) * (static_cast<float>(i) + random.unit()) / songs;
        add(scene, {birdsong(random), random.between(0.15F, 0.5F), start_s});
    }
    return widened(looped(finished(std::move(scene)), overlap_s));
}

}  // namespace recess::audio::stock
