#pragma once

// Tunes written as text. docs/sound.md has the notation.

#include <string_view>
#include <vector>

#include "audio/samples.hpp"

namespace recess::audio {

/// One note, which peaks at about 1 and may ring on past `length_s`. A drum ignores both arguments.
using Instrument = Samples (*)(float hz, float length_s);

struct Part {
    Instrument instrument = nullptr;
    /// One for each section, which it repeats to fill. An empty one rests.
    std::vector<std::string_view> patterns;
    float gain = 1;
    float pan = 0;      ///< From −1, left, to 1.
    float echo = 0;     ///< The gain of a repeat, three steps later and on the other side.
    int transpose = 0;  ///< In semitones.
};

/// In four-four, with sixteen steps to the bar.
struct Tune {
    float beats_per_minute = 120;
    float swing = 0;  ///< The share of a step by which every second one is late.
    int bars_per_section = 8;
    /// For each section, one chord a bar, repeated to fill it.
    std::vector<std::string_view> chords;
    std::vector<Part> parts;
};

/// A loop with no seam, since whatever rings past its end is heard at its start. It peaks at 0.9. Throws an
/// Error that quotes anything that it cannot read, and any bar that is too long or short.
Stereo render(const Tune& tune);

}  // namespace recess::audio
