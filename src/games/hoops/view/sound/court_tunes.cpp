#include "games/hoops/view/sound/court_tunes.hpp"

#include "audio/music/instruments.hpp"
#include "audio/music/sequencer.hpp"

namespace recess::hoops {
namespace {

namespace instrument = audio::instrument;

// Each has a verse, a chorus, a break in which the verse is only hinted at, and the chorus again.

audio::Stereo make_park_tune() {
    constexpr std::string_view verse =
        "E5:2 . G5 A5:2 B5:2 .:2 D6:2 B5:2 A5:2 | G5:3 A5:3 E5:4 .:6 |"
        "E5:2 . G5 A5:2 B5:2 .:2 D6:2 B5:2 A5:2 | G5:2 A5:2 G5:2 E5:2 D5:2 E5:4 .:2 |"
        "E5:2 . G5 A5:2 B5:2 .:2 D6:2 B5:2 A5:2 | G5:3 A5:3 E5:4 .:6 |"
        "E5:2 . G5 A5:2 B5:2 C6:3 B5:3 G5:2 | A5:3 F#5:3 D5:2 A5:2 B5:2 D6:4";
    constexpr std::string_view chorus =
        "B5:3 B5:3 D6:2 .:2 B5:2 A5:2 G5:2 | A5:3 A5:3 D6:2 .:2 A5:2 G5:2 F#5:2 |"
        "G5:3 G5:3 B5:2 .:2 E6:2 D6:2 B5:2 | C6:4 B5:2 G5:2 A5:6 .:2 |"
        "B5:3 B5:3 D6:2 .:2 B5:2 A5:2 G5:2 | A5:3 A5:3 D6:2 .:2 A5:2 G5:2 F#5:2 |"
        "G5:3 G5:3 B5:2 .:2 E6:2 D6:2 B5:2 | E6:2 D6:2 B5:2 A5:2 G5:6 .:2";
    constexpr std::string_view verse_chords = "Em7 A7 Em7 A7 Em7 A7 C D";
    constexpr std::string_view slap = "1:2 . 1 .:2 8 . .:2 1:2 5 . 7 8";
    constexpr std::string_view walk = "1:3 1:3 8:2 .:2 1:2 5:2 8:2";
    constexpr std::string_view kick = "x..x..x...x..... | x..x..x...x..x..";
    constexpr std::string_view snare =
        "....x..o.o..x... | ....x..o.o..x..o | ....x..o.o..x... | ....x..o.ox.xoxx";
    constexpr std::string_view hats = "x.xox.xox.xox.xo";
    constexpr std::string_view chop = ".:2 * . .:2 * * .:2 *:2 .:2 * .";
    return audio::render(
        {.beats_per_minute = 118,
         .swing = 0.16F,
         .chords = {verse_chords, "G D Em C", verse_chords, "G D Em C"},
         .parts = {{instrument::kick, {kick, kick, "x.........x.....", kick}, 0.85F},
                   {instrument::snare, {snare, snare, "", snare}, 0.55F},
                   {instrument::clap,
                    {"", "....x.......x...", "....x.......x...", "....x.......x..."},
                    0.35F,
                    0.2F},
                   {instrument::hat, {hats, hats, "..x...x...x...x.", hats}, 0.16F, -0.35F},
                   {instrument::crash, {"x .:127", "x .:127", "", "x .:63"}, 0.16F, 0.4F},
                   {instrument::bass, {slap, walk, slap, walk}, 0.5F, 0, 0, -24},
                   {instrument::keys,
                    {chop, "*:3 *:3 *:6 .:2 *:2", "*:14 .:2", "*:3 *:3 *:6 .:2 *:2"},
                    0.12F,
                    0.45F},
                   {instrument::brass, {verse, chorus, "", chorus}, 0.33F, -0.1F, 0.16F, -12},
                   {instrument::marimba, {"", "", verse, chorus}, 0.24F, 0.3F, 0.25F}}});
}

audio::Stereo make_rooftop_tune() {
    constexpr std::string_view verse =
        "A4:2 C5:2 E5:3 E5:3 D5:2 C5:2 D5:2 | C5:6 A4:6 .:4 | G4:2 C5:2 E5:3 E5:3 G5:2 E5:2 C5:2 | D5:10 .:6 "
        "|"
        "A4:2 C5:2 E5:3 E5:3 D5:2 C5:2 D5:2 | F5:6 E5:2 C5:4 A4:4 | E5:3 G5:3 E5:2 D5:3 C5:3 D5:2 |"
        "B4:8 D5:4 E5:4";
    constexpr std::string_view chorus =
        "A5:3 A5:3 G5:2 A5:2 C6:4 A5:2 | B5:3 B5:3 A5:2 G5:2 D5:4 G5:2 | A5:3 E5:3 A5:2 C6:3 B5:3 A5:2 |"
        "G5:6 E5:6 .:4 | A5:3 A5:3 G5:2 A5:2 C6:4 A5:2 | B5:3 B5:3 C6:2 D6:4 B5:4 |"
        "C6:3 B5:3 A5:2 E5:3 G5:3 A5:2 | B5:8 G5:4 E5:4";
    constexpr std::string_view floor = "x...x...x...x...";
    constexpr std::string_view backbeat = "....x.......x...";
    constexpr std::string_view hats = "ooxoooxoooxoooxo";
    constexpr std::string_view offbeat = ".:2 1:2 .:2 1:2 .:2 1:2 . 1 8:2";
    constexpr std::string_view gallop = ". 1 8 1 . 1 8 1 . 1 8 1 . 1 8 5";
    constexpr std::string_view ripple = "1 5 8 5 3 5 8 5";
    constexpr std::string_view build = ".:96 o.o.o.o.o.o.o.o. ooooooooxxxxxxxx";
    return audio::render(
        {.beats_per_minute = 130,
         .chords = {"Am F C G", "F G Am Em", "Am F C G", "F G Am Em"},
         .parts = {{instrument::kick, {floor, floor, "x .:15", floor}, 0.9F},
                   {instrument::clap, {backbeat, backbeat, "", backbeat}, 0.45F},
                   {instrument::snare, {".:124 xoxx", backbeat, build, backbeat}, 0.32F, -0.15F},
                   {instrument::hat, {"..x...x...x...x.", hats, "..x...x...x...x.", hats}, 0.16F, 0.35F},
                   {instrument::crash, {"x .:127", "x .:127", "x .:127", "x .:63"}, 0.16F, -0.4F},
                   {instrument::bass, {offbeat, gallop, "1:14 .:2", gallop}, 0.5F, 0, 0, -24},
                   {instrument::pad, {"*:16", "*:16", "*:16", "*:16"}, 0.075F, 0.3F, 0.5F},
                   {instrument::pluck, {ripple, "", ripple, ripple}, 0.13F, -0.5F, 0.4F},
                   {instrument::lead, {verse, chorus, "", chorus}, 0.26F, 0.1F, 0.3F},
                   {instrument::marimba, {"", "", verse, ""}, 0.26F, 0.2F, 0.4F, 12}}});
}

audio::Stereo make_moon_tune() {
    constexpr std::string_view verse =
        "G4:4 C5:4 G5:6 E5:2 | F#5:6 D5:2 A5:8 | G5:4 E5:4 B5:6 G5:2 | A5:6 F#5:2 D5:4 .:4 |"
        "G4:4 C5:4 G5:6 E5:2 | F#5:6 D5:2 A5:8 | B5:4 G5:4 E5:4 G5:4 | F#5:4 A5:4 D6:8";
    constexpr std::string_view chorus =
        "B5:6 D6:2 B5:4 G5:4 | A5:6 F#5:2 D5:8 | E5:2 G5:2 C6:6 B5:2 G5:4 | A5:12 .:4 |"
        "B5:6 D6:2 E6:4 D6:4 | A5:6 F#5:2 A5:8 | G5:2 E5:2 G5:4 C6:4 B5:4 | A5:8 F#5:4 D5:4";
    constexpr std::string_view kick = "x.....x...x..... | x.....x...x...x.";
    constexpr std::string_view backbeat = "....x.......x...";
    constexpr std::string_view hats = "x.o.x.oox.o.x.oo";
    constexpr std::string_view bounce = "1:4 .:2 8:2 .:2 1:2 5:2 8:2";
    constexpr std::string_view twinkle = "1 3 5 8 5 8 3 5";
    return audio::render({.beats_per_minute = 122,
                          .chords = {"C D Em D", "G D C D", "C D Em D", "G D C D"},
                          .parts = {{instrument::kick, {kick, kick, "x .:15", kick}, 0.85F},
                                    {instrument::clap, {backbeat, backbeat, "", backbeat}, 0.42F, 0, 0.3F},
                                    {instrument::hat, {hats, hats, "..x...x...x...x.", hats}, 0.15F, 0.35F},
                                    {instrument::crash, {"x .:127", "x .:127", "", "x .:63"}, 0.15F, -0.4F},
                                    {instrument::bass, {bounce, bounce, "1:14 .:2", bounce}, 0.5F, 0, 0, -24},
                                    {instrument::pad, {"*:16", "*:16", "*:16", "*:16"}, 0.085F, -0.3F, 0.55F},
                                    {instrument::pluck, {"", twinkle, twinkle, twinkle}, 0.12F, 0.5F, 0.5F},
                                    {instrument::marimba, {verse, "", verse, chorus}, 0.28F, -0.2F, 0.5F},
                                    {instrument::lead, {"", chorus, "", chorus}, 0.24F, 0.1F, 0.45F, -12}}});
}

}  // namespace

const audio::Track park_tune{make_park_tune};
const audio::Track rooftop_tune{make_rooftop_tune};
const audio::Track moon_tune{make_moon_tune};

}  // namespace recess::hoops
