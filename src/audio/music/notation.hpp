#pragma once

#include <string_view>
#include <vector>

namespace recess::audio {

inline constexpr int steps_per_bar = 16;

struct Note {
    int step = 0;
    int steps = 1;
    int key = 60;  ///< As MIDI numbers them: 69 is the A at 440 Hz.
    float gain = 1;
};

/// `pattern` repeated over `chords` for `steps`. Throws an Error that quotes what is wrong.
std::vector<Note> read_notes(std::string_view pattern, std::string_view chords, int steps);

}  // namespace recess::audio
