#include "games/duel/view/sound/clips.hpp"

#include "audio/music/instruments.hpp"
#include "audio/music/sequencer.hpp"
#include "audio/synth.hpp"

namespace recess::duel {
namespace {

using audio::Band;
using audio::layered;
using audio::Samples;
using audio::strike;
using audio::tone;

Samples rush(Band keep, const audio::Pitch& cutoff, const audio::Envelope& envelope, float resonance = 0.8F) {
    return audio::filtered(audio::noise(envelope, static_cast<std::uint32_t>(cutoff.hz)), keep, cutoff,
                           resonance);
}

Samples big_drum(float /*hz*/, float /*length_s*/) {
    return taiko_samples();
}

Samples wood_block(float /*hz*/, float /*length_s*/) {
    return layered({{strike({{1180, 1, 0.02F}, {1930, 0.5F, 0.012F}, {3100, 0.25F, 0.006F}})}});
}

/// A string plucked near its end is bright, and starts a little sharp.
Samples zither(float hz, float /*length_s*/) {
    return layered({{tone({hz * 1.012F, hz, 0.03F}, {.decay_s = 0.2F})},
                    {strike({{2 * hz, 0.8F, 0.14F},
                             {3 * hz, 0.6F, 0.09F},
                             {4.01F * hz, 0.4F, 0.05F},
                             {5.02F * hz, 0.3F, 0.03F}}),
                     0.9F}});
}

Samples flute(float hz, float length_s) {
    const audio::Envelope breath{.attack_s = 0.035F, .hold_s = 0.8F * length_s, .decay_s = 0.04F};
    return layered({{tone({hz * 0.97F, hz, 0.04F, 0.007F, 5.4F}, breath, audio::Wave::triangle)},
                    {rush(Band::middle, {2 * hz}, breath, 5), 0.22F}});
}

// A verse on the zither, a chorus on the flute, the drums alone with a hint of the verse, and the chorus
// again.
audio::Stereo make_courtyard_tune() {
    namespace instrument = audio::instrument;
    constexpr std::string_view verse =
        "D5:2 D5 F5 G5:2 A5:2 C6:3 A5:3 G5:2 | A5:3 G5:3 F5:2 D5:6 .:2 |"
        "F5:2 F5 G5 F5:2 D5:2 F5:3 G5:3 A5:2 | G5:3 A5:3 G5:2 C5:6 .:2 |"
        "D5:2 D5 F5 G5:2 A5:2 C6:3 A5:3 C6:2 | D6:3 C6:3 A5:2 G5:2 A5:4 .:2 |"
        "F5:2 G5:2 F5:2 D5:2 F5:3 G5:3 A5:2 | G5:2 F5:2 C5:2 F5:2 G5:4 A5:2 C6:2";
    constexpr std::string_view chorus =
        "D6:6 C6:2 D6:2 F6:4 D6:2 | C6:6 A5:2 G5:4 A5:2 C6:2 | A5:6 G5:2 F5:2 G5:2 A5:2 C6:2 | D6:3 C6:3 "
        "A5:8 .:2 |"
        "D6:6 C6:2 D6:2 F6:4 D6:2 | G6:4 F6:2 D6:2 C6:4 A5:2 C6:2 | A5:3 G5:3 F5:2 G5:3 A5:3 C6:2 | D6:12 "
        ".:4";
    constexpr std::string_view verse_chords = "Dm Dm A# C";
    constexpr std::string_view chorus_chords = "A# C F Dm";
    constexpr std::string_view drums = "x..x..x...x.o.o. | x..x..x...x.xoxo";
    constexpr std::string_view solo = "x.oox.oox.x.xooo | x..x..x.xoxoxxxx";
    constexpr std::string_view backbeat = "....x.......x...";
    constexpr std::string_view blocks = "..x.o..x..x.o.xo";
    constexpr std::string_view drive = "1:2 . 1 1:2 8:2 .:2 1:2 5:2 8:2";
    constexpr std::string_view ripple = "1 5 8 5 1 5 8 5";
    return audio::render(
        {.beats_per_minute = 138,
         .chords = {verse_chords, chorus_chords, verse_chords, chorus_chords},
         .parts = {{big_drum, {drums, drums, solo, drums}, 0.7F},
                   {instrument::snare, {"", backbeat, "", backbeat}, 0.36F, -0.1F},
                   {instrument::clap, {backbeat, backbeat, "", backbeat}, 0.3F, 0.2F},
                   {wood_block, {blocks, "", blocks, blocks}, 0.18F, -0.45F},
                   {instrument::hat, {"", "x.xox.xox.xox.xo", "", "xoxoxoxoxoxoxoxo"}, 0.13F, 0.4F},
                   {instrument::crash, {"x .:127", "x .:127", "", "x .:63"}, 0.15F, 0.3F},
                   {instrument::bass, {drive, drive, "1:14 .:2", drive}, 0.45F, 0, 0, -24},
                   {instrument::pad, {"", "*:16", "*:16", "*:16"}, 0.06F, -0.3F, 0.5F},
                   {zither, {verse, "", "", ""}, 0.4F, 0.1F, 0.25F, -12},
                   {zither, {"", ripple, "", ripple}, 0.12F, -0.5F, 0.3F},
                   {instrument::marimba, {"", "", verse, ""}, 0.2F, 0.3F, 0.3F},
                   {flute, {"", chorus, "", chorus}, 0.3F, 0.1F, 0.25F, -12}}});
}

}  // namespace

Samples slap_samples() {
    return layered({{tone({320, 110, 0.015F}, {.decay_s = 0.035F}), 0.9F},
                    {rush(Band::middle, {2600, 1300, 0.02F}, {.decay_s = 0.02F})}});
}

Samples thud_samples() {
    return layered({{tone({190, 52, 0.03F}, {.hold_s = 0.02F, .decay_s = 0.08F})},
                    {rush(Band::low, {1800, 300, 0.04F}, {.decay_s = 0.06F}), 0.8F},
                    {rush(Band::middle, {3000}, {.decay_s = 0.012F}), 0.6F, 0.004F}});
}

// Bone on bone: short, dry and higher than any hit.
Samples parry_samples() {
    return layered({{strike({{540, 1, 0.022F}, {890, 0.7F, 0.018F}, {1630, 0.5F, 0.012F}})},
                    {rush(Band::high, {3500}, {.decay_s = 0.008F}), 0.4F}});
}

Samples shatter_samples() {
    return layered({{rush(Band::high, {4200}, {.decay_s = 0.07F}), 0.7F},
                    {strike({{2090, 1, 0.1F}, {3370, 0.8F, 0.08F}, {5210, 0.6F, 0.05F}}), 0.6F},
                    {strike({{2760, 1, 0.08F}, {4430, 0.7F, 0.06F}}), 0.4F, 0.07F},
                    {tone({900, 180, 0.15F}, {.decay_s = 0.14F}, audio::Wave::triangle), 0.6F}});
}

Samples gathering_samples() {
    constexpr audio::Envelope swell{.attack_s = 0.38F, .decay_s = 0.04F};
    return layered({{tone({200, 1100, 0.3F, 0.03F, 22}, swell, audio::Wave::triangle), 0.7F},
                    {rush(Band::middle, {500, 5000, 0.3F}, swell, 3)}});
}

// "Hyah!"
Samples kiai_samples() {
    const audio::Envelope cry{.attack_s = 0.02F, .hold_s = 0.09F, .decay_s = 0.04F};
    return layered(
        {{rush(Band::middle, {2200}, {.attack_s = 0.02F, .decay_s = 0.015F}), 0.25F},
         {audio::voice({360, 260, 0.12F}, cry, audio::vowel::ee, audio::vowel::ah, 0.04F), 1, 0.03F}});
}

// The overtones are those of a round skin: 1.59 and 2.14 times the lowest.
Samples taiko_samples() {
    return layered({{tone({135, 72, 0.03F}, {.decay_s = 0.13F})},
                    {strike({{115, 1, 0.08F}, {154, 0.7F, 0.06F}, {310, 0.4F, 0.03F}}), 0.5F},
                    {rush(Band::middle, {1100}, {.decay_s = 0.01F}), 0.4F}});
}

// Pairs of partials beat against each other, and the shimmer blooms after the stroke.
Samples gong_samples() {
    return layered({{strike({{110, 1, 0.7F},
                             {112.5F, 0.6F, 0.7F},
                             {187, 0.8F, 0.55F},
                             {263, 0.7F, 0.5F},
                             {267, 0.5F, 0.5F},
                             {391, 0.5F, 0.4F},
                             {553, 0.4F, 0.3F},
                             {811, 0.3F, 0.25F}})},
                    {rush(Band::middle, {900, 2400, 0.3F}, {.attack_s = 0.14F, .decay_s = 0.3F}, 2), 0.16F},
                    {rush(Band::low, {700}, {.decay_s = 0.02F}), 0.4F}});
}

const audio::Track courtyard_tune{make_courtyard_tune};

}  // namespace recess::duel
