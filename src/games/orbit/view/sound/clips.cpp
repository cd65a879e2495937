#include "games/orbit/view/sound/clips.hpp"

#include "audio/music/instruments.hpp"
#include "audio/music/sequencer.hpp"
#include "audio/synth.hpp"

namespace recess::orbit {
namespace {

audio::Samples roar(audio::Band keep, const audio::Pitch& cutoff, const audio::Envelope& envelope,
                    float resonance = 0.8F) {
    return audio::filtered(audio::noise(envelope, static_cast<std::uint32_t>(cutoff.hz)), keep, cutoff,
                           resonance);
}

// The tones have a whole number of cycles in the loop, so they add up where its ends overlap.
audio::Stereo make_engine_drone() {
    constexpr audio::Envelope steady{.hold_s = 4.5F, .decay_s = 0.001F};
    audio::Samples drone = audio::layered({{roar(audio::Band::low, {260}, steady)},
                                           {roar(audio::Band::middle, {900}, steady, 1.5F), 0.3F},
                                           {audio::tone({58}, steady, audio::Wave::triangle), 0.3F},
                                           {audio::tone({117}, steady), 0.15F}});
    drone.resize(audio::to_samples(4.5F));
    return audio::widened(audio::looped(audio::finished(drone, 0.7F), 0.5F));
}

// A verse over a running arpeggio, a brass chorus, the arpeggio alone with a bell, and the chorus again.
audio::Stereo make_battle_tune() {
    namespace instrument = audio::instrument;
    constexpr std::string_view verse =
        "E5:6 B5:6 A5:2 G5:2 | F#5:3 G5:3 E5:8 .:2 | E5:6 C6:6 B5:2 A5:2 | A5:3 B5:3 F#5:8 .:2 |"
        "E5:6 B5:6 A5:2 G5:2 | F#5:3 G5:3 B5:6 D6:4 | C6:6 B5:2 A5:4 G5:4 | F#5:4 G5:2 A5:2 B5:4 D6:4";
    constexpr std::string_view chorus =
        "E6:6 D6:2 C6:3 G5:3 C6:2 | D6:6 C6:2 A5:3 F#5:3 A5:2 | B5:3 D6:3 G6:4 F#6:2 D6:4 | E6:10 B5:2 D6:4 |"
        "E6:6 D6:2 C6:3 G5:3 C6:2 | D6:3 E6:3 F#6:4 A6:2 F#6:4 | G6:3 F#6:3 E6:10 | D#6:6 B5:2 F#6:6 .:2";
    constexpr std::string_view verse_chords = "Em Em C D";
    constexpr std::string_view chorus_chords = "C D G Em C D Em B";
    constexpr std::string_view floor = "x...x...x...x...";
    constexpr std::string_view backbeat = "....x.......x...";
    constexpr std::string_view build = ".:96 o...o...o.o.o.o. ooooooooxxxxxxxx";
    constexpr std::string_view offbeat = "..x...x...x...xo";
    constexpr std::string_view sixteenths = "ooxoooxoooxoooxo";
    constexpr std::string_view gallop = "1:2 1 1 1:2 1 1 1:2 1 1 8:2 5:2";
    constexpr std::string_view pump = "1:2 8:2";
    constexpr std::string_view arpeggio = "1 5 8 3 5 8 5 3";
    return audio::render(
        {.beats_per_minute = 146,
         .chords = {verse_chords, chorus_chords, verse_chords, chorus_chords},
         .parts = {{instrument::kick, {floor, floor, "x.......x.x.....", floor}, 0.8F},
                   {instrument::snare, {backbeat, backbeat, build, backbeat}, 0.4F, -0.1F},
                   {instrument::clap, {"", backbeat, "", backbeat}, 0.28F, 0.2F},
                   {instrument::hat, {offbeat, sixteenths, "", sixteenths}, 0.15F, 0.35F},
                   {instrument::crash, {"x .:127", "x .:63", "x .:127", "x .:63"}, 0.15F, -0.3F},
                   {instrument::bass, {gallop, pump, "1:14 .:2", pump}, 0.45F, 0, 0, -24},
                   {instrument::pad, {"*:16", "*:16", "*:16", "*:16"}, 0.06F, -0.3F, 0.5F},
                   {instrument::pluck, {arpeggio, "", arpeggio, arpeggio}, 0.13F, 0.5F, 0.4F},
                   {instrument::lead, {verse, "", "", chorus}, 0.22F, -0.1F, 0.3F, -12},
                   {instrument::keys, {"", "", verse, ""}, 0.24F, -0.3F, 0.45F},
                   {instrument::brass, {"", chorus, "", chorus}, 0.26F, 0.15F, 0.2F, -12}}});
}

}  // namespace

audio::Samples launch_samples() {
    return audio::layered({{audio::tone({1500, 240, 0.05F}, {.decay_s = 0.05F}, audio::Wave::triangle), 0.8F},
                           {audio::tone({170, 70, 0.03F}, {.decay_s = 0.05F}), 0.7F},
                           {roar(audio::Band::middle, {3200, 700, 0.08F}, {.decay_s = 0.07F}, 2), 0.5F}});
}

// Glassy, with a wobble.
audio::Samples shield_samples() {
    return audio::layered({{audio::tone({1250, 620, 0.09F, 0.06F, 38}, {.decay_s = 0.09F})},
                           {audio::strike({{2350, 1, 0.06F}, {3520, 0.6F, 0.04F}}), 0.4F},
                           {roar(audio::Band::high, {4500}, {.decay_s = 0.03F}), 0.35F}});
}

// A struck plate, whose partials are in no harmony.
audio::Samples hull_samples() {
    return audio::layered(
        {{audio::strike({{210, 1, 0.09F}, {347, 0.9F, 0.08F}, {593, 0.7F, 0.06F}, {1130, 0.5F, 0.04F}}),
          0.8F},
         {audio::tone({160, 55, 0.03F}, {.decay_s = 0.07F}), 0.8F},
         {roar(audio::Band::low, {4200, 600, 0.04F}, {.decay_s = 0.06F})}});
}

// A crack, a thump, a roar that darkens, and debris.
audio::Samples explosion_samples() {
    return audio::layered(
        {{roar(audio::Band::middle, {2400}, {.decay_s = 0.02F}), 0.6F},
         {audio::tone({130, 34, 0.09F}, {.hold_s = 0.04F, .decay_s = 0.2F}), 0.8F},
         {roar(audio::Band::low, {3000, 170, 0.16F}, {.hold_s = 0.06F, .decay_s = 0.32F})},
         {roar(audio::Band::middle, {5200, 1500, 0.4F}, {.attack_s = 0.1F, .decay_s = 0.2F}, 3), 0.12F,
          0.12F}});
}

audio::Samples ignition_samples() {
    return audio::layered(
        {{roar(audio::Band::middle, {300, 1900, 0.2F}, {.attack_s = 0.05F, .decay_s = 0.2F}, 1.5F)},
         {audio::tone({60, 150, 0.15F}, {.attack_s = 0.01F, .decay_s = 0.14F}, audio::Wave::triangle),
          0.6F}});
}

audio::Samples arrival_samples() {
    constexpr audio::Envelope swell{.attack_s = 0.16F, .decay_s = 0.1F};
    return audio::layered({{audio::tone({220, 1320, 0.12F, 0.02F, 24}, swell, audio::Wave::triangle), 0.7F},
                           {roar(audio::Band::middle, {600, 5000, 0.15F}, swell, 3), 0.6F}});
}

audio::Samples alarm_samples() {
    return audio::finished(
        audio::filtered(audio::tone({620, 1050, 0.07F}, {0.005F, 0.11F, 0.01F}, audio::Wave::square),
                        audio::Band::low, {2600}));
}

audio::Samples siren_samples() {
    const audio::Samples call = audio::filtered(
        audio::tone({196, 330, 0.18F}, {0.04F, 0.34F, 0.05F}, audio::Wave::saw), audio::Band::low, {1500});
    return audio::layered({{call}, {call, 1, 0.55F}});
}

const audio::Track engine_drone{make_engine_drone};
const audio::Track battle_tune{make_battle_tune};

}  // namespace recess::orbit
