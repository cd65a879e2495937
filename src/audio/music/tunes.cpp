#include "audio/music/tunes.hpp"

#include "audio/music/instruments.hpp"
#include "audio/music/sequencer.hpp"

namespace recess::audio::tunes {
namespace {

Stereo make_menu() {
    constexpr std::string_view verse =
        "G5:3 G5:3 E5:2 A5:2 G5:4 E5:2 | .:2 E5:2 E5:2 D5:2 C5:3 D5:3 E5:2 |"
        "A5:3 A5:3 F5:2 C6:2 A5:4 G5:2 | .:2 G5:2 F5:2 E5:2 D5:6 .:2 |"
        "G5:3 G5:3 E5:2 A5:2 G5:4 E5:2 | .:2 E5:2 E5:2 D5:2 C5:3 D5:3 E5:2 |"
        "F5:3 A5:3 C6:2 A5:2 G5:2 F5:2 E5:2 | D5:3 E5:3 D5:2 B4:2 D5:2 G5:4";
    constexpr std::string_view chorus =
        "A5:2 C6:2 .:2 C6:2 C6:3 A5:3 G5:2 | G5:2 B5:2 .:2 B5:2 D6:3 B5:3 A5:2 |"
        "G5:2 B5:2 .:2 B5:2 B5:3 G5:3 E5:2 | A5:6 G5:2 E5:6 .:2 |"
        "A5:2 C6:2 .:2 C6:2 C6:3 A5:3 G5:2 | G5:2 B5:2 .:2 B5:2 D6:3 E6:3 D6:2 |"
        "C6:3 G5:3 E5:2 A5:2 G5:4 E5:2 | C5:8 .:8";
    constexpr std::string_view verse_chords = "C Am F G";
    constexpr std::string_view chorus_chords = "F G Em Am F G C C";
    constexpr std::string_view skip = "x.....x.x.......";
    constexpr std::string_view floor = "x...x...x...x...";
    constexpr std::string_view backbeat = "....x.......x...";
    constexpr std::string_view fill = ".:112 ....x..o..xoxoxx";
    constexpr std::string_view hats = "o.x.o.xoo.x.o.xo";
    constexpr std::string_view stroll = "1:3 1:3 5:2 1:2 .:2 8:2 5:2";
    constexpr std::string_view bounce = "1:2 8:2 1:2 8 1 1:2 8:2 5:2 8:2";
    constexpr std::string_view skank = ".:2 *:2";
    return render(
        {.beats_per_minute = 124,
         .swing = 0.08F,
         .chords = {verse_chords, chorus_chords, verse_chords, chorus_chords},
         .parts = {
             {instrument::kick, {skip, floor, skip, floor}, 0.85F},
             {instrument::clap, {backbeat, backbeat, backbeat, backbeat}, 0.42F, 0.1F},
             {instrument::snare, {fill, backbeat, fill, backbeat}, 0.36F, -0.1F},
             {instrument::hat, {hats, hats, hats, hats}, 0.16F, -0.35F},
             {instrument::crash, {"", "x .:127", "x .:127", "x .:63"}, 0.15F, 0.4F},
             {instrument::bass, {stroll, bounce, stroll, bounce}, 0.48F, 0, 0, -24},
             {instrument::keys, {skank, skank, skank, skank}, 0.13F, 0.45F},
             {instrument::pad, {"", "*:16", "", "*:16"}, 0.06F, -0.4F},
             {instrument::pluck, {"", "", "1 . 5 8 . 5 3 5", "1 . 5 8 . 5 3 5"}, 0.11F, -0.55F, 0.35F, 12},
             {instrument::marimba, {verse, chorus, verse, chorus}, 0.38F, 0.15F, 0.22F},
             {instrument::lead, {"", chorus, verse, chorus}, 0.19F, -0.15F, 0.2F, -12}}});
}

}  // namespace

const Track menu{make_menu};

}  // namespace recess::audio::tunes
