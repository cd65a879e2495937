#include "games/trail/view/sound/clips.hpp"

#include "audio/music/instruments.hpp"
#include "audio/music/sequencer.hpp"
#include "audio/synth.hpp"

namespace recess::trail {
namespace {

using audio::Band;
using audio::layered;
using audio::Samples;
using audio::strike;
using audio::tone;

Samples breath(const audio::Pitch& centre, const audio::Envelope& envelope, float resonance = 1) {
    return audio::filtered(audio::noise(envelope, 7), Band::middle, centre, resonance);
}

/// Someone whistling as they walk, who slides up to each note.
Samples whistler(float hz, float length_s) {
    const audio::Envelope blown{.attack_s = 0.02F, .hold_s = 0.72F * length_s, .decay_s = 0.03F};
    return layered({{tone({hz * 0.94F, hz, 0.025F, 0.009F, 5.8F}, blown)}, {breath({hz}, blown, 9), 0.12F}});
}

/// A steel bar's overtones are 2.76 and 5.4 times its note.
Samples glockenspiel(float hz, float /*length_s*/) {
    return layered({{strike({{hz, 1, 0.22F}, {2.76F * hz, 0.3F, 0.06F}, {5.4F * hz, 0.12F, 0.02F}})}});
}

// A marching song: the verse on the marimba, the chorus whistled, a bridge of bells, and the chorus again.
audio::Stereo make_trail_tune() {
    namespace instrument = audio::instrument;
    constexpr std::string_view verse =
        "C5:2 E5:2 G5:2 E5 G5 A5:2 G5:2 E5:4 | F5:2 A5:2 C6:2 A5 C6 D6:2 C6:2 A5:4 |"
        "G5:3 E5:3 C5:2 E5:2 G5:2 C6:4 | B5:2 A5:2 G5:2 D5:2 G5:6 .:2 |"
        "C5:2 E5:2 G5:2 E5 G5 A5:2 G5:2 E5:4 | F5:2 A5:2 C6:2 A5 C6 F6:2 E6:2 D6:4 |"
        "E6:3 C6:3 G5:2 A5:2 G5:2 E5:4 | D5:2 G5:2 B5:2 D6:2 B5:2 G5:2 A5:2 B5:2";
    constexpr std::string_view chorus =
        "C6:3 A5:3 C6:2 F6:6 E6:2 | D6:3 B5:3 G5:2 D6:6 C6:2 | B5:3 G5:3 B5:2 E6:4 D6:2 B5:2 | C6:3 B5:3 "
        "A5:8 .:2 |"
        "C6:3 A5:3 C6:2 F6:4 G6:2 A6:2 | G6:3 D6:3 B5:2 D6:4 E6:2 F6:2 | E6:2 G6:2 E6:2 C6:2 D6:2 E6:2 D6:2 "
        "B5:2 |"
        "C6:12 .:4";
    constexpr std::string_view bridge =
        "E6:6 C6:2 A5:8 | F6:6 C6:2 A5:8 | G6:4 E6:4 C6:4 E6:4 | D6:6 B5:2 G5:4 B5:2 D6:2";
    constexpr std::string_view chorus_chords = "F G Em Am F G C C";
    constexpr std::string_view march = "x...x...x...x...";
    constexpr std::string_view backbeat = "....x.......x... | ....x.......x.oo";
    constexpr std::string_view shaker = "o.xoo.xoo.xoo.xo";
    constexpr std::string_view stride = "1:3 . 5:3 . 8:3 . 5:2 3:2";
    constexpr std::string_view strum = ".:2 *:2 .:2 * * .:2 *:2 .:2 *:2";
    return audio::render(
        {.beats_per_minute = 132,
         .swing = 0.1F,
         .chords = {"C F C G", chorus_chords, "Am F C G", chorus_chords},
         .parts = {{instrument::kick, {march, march, "x.........x.....", march}, 0.7F},
                   {instrument::snare, {"", backbeat, "", backbeat}, 0.3F, -0.1F},
                   {instrument::clap, {backbeat, "", "............x...", backbeat}, 0.28F, 0.2F},
                   {instrument::hat, {shaker, shaker, "..x...x...x...x.", shaker}, 0.12F, 0.4F},
                   {instrument::crash, {"", "x .:127", "", "x .:63"}, 0.14F, 0.3F},
                   {instrument::bass, {stride, stride, "1:10 5:6", stride}, 0.46F, 0, 0, -24},
                   {instrument::pluck, {strum, strum, "1 5 8 5 3 5 8 5", strum}, 0.11F, -0.45F, 0.2F},
                   {instrument::pad, {"", "*:16", "*:16", "*:16"}, 0.05F, 0.3F, 0.5F},
                   {instrument::marimba, {verse, "", "", ""}, 0.36F, 0.1F, 0.2F},
                   {glockenspiel, {"", "", bridge, chorus}, 0.17F, 0.4F, 0.35F},
                   {whistler, {"", chorus, "", chorus}, 0.2F, -0.1F, 0.25F}}});
}

}  // namespace

Samples hop_samples() {
    return layered({{tone({300, 760, 0.05F}, {.attack_s = 0.004F, .decay_s = 0.03F}, audio::Wave::triangle)},
                    {breath({1400, 3000}, {.attack_s = 0.006F, .decay_s = 0.015F}), 0.2F}});
}

Samples tap_samples() {
    return layered(
        {{audio::instrument::marimba(523.25F, 0.1F)}, {tone({190, 90, 0.015F}, {.decay_s = 0.02F}), 0.7F}});
}

Samples bump_samples() {
    return layered({{tone({210, 120, 0.03F}, {.decay_s = 0.04F}, audio::Wave::triangle)},
                    {breath({600}, {.decay_s = 0.01F}), 0.4F}});
}

// A slide whistle.
Samples fall_samples() {
    constexpr audio::Envelope blown{.attack_s = 0.015F, .hold_s = 0.3F, .decay_s = 0.06F};
    return layered(
        {{tone({1500, 260, 0.28F, 0.015F, 11}, blown)}, {breath({1500, 260, 0.28F}, blown, 6), 0.25F}});
}

// A knock on something hollow, and a spring.
Samples bonk_samples() {
    return layered(
        {{strike({{330, 1, 0.05F}, {742, 0.6F, 0.03F}, {1310, 0.35F, 0.015F}})},
         {tone({420, 150, 0.15F, 0.14F, 19}, {.decay_s = 0.11F}, audio::Wave::triangle), 0.7F, 0.03F},
         {breath({2200}, {.decay_s = 0.012F}), 0.5F}});
}

Samples pop_samples() {
    return layered({{tone({350, 1300, 0.025F}, {.decay_s = 0.025F})}, {glockenspiel(1568, 0), 0.3F, 0.04F}});
}

Samples checkpoint_samples() {
    return layered({{glockenspiel(1046.5F, 0)},
                    {glockenspiel(1318.5F, 0), 1, 0.06F},
                    {glockenspiel(1568, 0), 1, 0.12F},
                    {glockenspiel(2093, 0), 0.9F, 0.18F}});
}

Samples growl_samples() {
    return layered(
        {{audio::voice({105, 160, 0.08F, 0.1F, 31}, {.attack_s = 0.02F, .hold_s = 0.05F, .decay_s = 0.03F},
                       audio::vowel::oo, audio::vowel::ah, 0.06F)}});
}

const audio::Track trail_tune{make_trail_tune};

}  // namespace recess::trail
