#include "audio/music/notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <string>

#include "core/error.hpp"

namespace recess::audio {
namespace {

constexpr int octave = 12;
constexpr int middle_c = 60;
/// Roots and whole chords keep to the octave from this G up, so that a change of chord is a small move.
constexpr int lowest_chord_key = 55;
constexpr float soft_hit = 0.45F;

struct Chord {
    int root = 0;
    int third = 4;  ///< In semitones above the root.
    bool seventh = false;
};

int in_chord_octave(int key) {
    return lowest_chord_key + (key - lowest_chord_key + 10 * octave) % octave;
}

std::vector<std::string> words_of(std::string_view text) {
    std::string spaced;
    for (const char letter : text) spaced += letter == '|' ? " | " : std::string(1, letter);
    std::istringstream stream(spaced);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

int number_in(std::string_view digits, std::string_view word) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size() || number < 1)
        throw Error("a tune cannot read '{}'", word);
    return number;
}

/// Takes a letter, and any sharp or flat, off the front of `name`. Returns its semitones above C.
int take_letter(std::string_view& name, std::string_view word) {
    const std::size_t natural =
        name.empty() ? std::string_view::npos : std::string_view("CCDDEFFGGAAB").find(name.front());
    if (natural == std::string_view::npos) throw Error("a tune cannot read '{}'", word);
    const int shift = int{name.substr(1).starts_with('#')} - int{name.substr(1).starts_with('b')};
    name.remove_prefix(shift != 0 ? 2 : 1);
    return static_cast<int>(natural) + shift;
}

Chord read_chord(std::string_view word) {
    std::string_view rest = word;
    const int root = in_chord_octave(take_letter(rest, word));
    if (!rest.empty() && rest != "m" && rest != "7" && rest != "m7")
        throw Error("a tune has no chord '{}'", word);
    return {root, rest.starts_with('m') ? 3 : 4, rest.ends_with('7')};
}

/// The keys that a word stands for over `chord`.
std::vector<int> keys_of(std::string_view name, const Chord& chord, std::string_view word) {
    constexpr std::string_view degrees = "13578";
    const std::array tones{0, chord.third, 7, 10, octave};
    if (name == ".") return {};
    if (name == "*") {
        std::vector<int> keys(chord.seventh ? 4 : 3);
        for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = in_chord_octave(chord.root + tones[i]);
        return keys;
    }
    if (name.size() == 1 && degrees.find(name) != std::string_view::npos)
        return {chord.root + tones[degrees.find(name)]};
    const int letter = take_letter(name, word);
    return {middle_c + letter + octave * (number_in(name, word) - 4)};
}

/// Returns the step after it.
int read_word(std::string_view word, const Chord& chord, int step, std::vector<Note>& notes) {
    if (word.find_first_not_of("xo.") == std::string_view::npos) {
        for (const char hit : word) {
            if (hit != '.') notes.push_back({.step = step, .gain = hit == 'x' ? 1 : soft_hit});
            ++step;
        }
        return step;
    }
    const std::size_t colon = word.find(':');
    const int steps = colon == std::string_view::npos ? 1 : number_in(word.substr(colon + 1), word);
    for (const int key : keys_of(word.substr(0, colon), chord, word)) notes.push_back({step, steps, key});
    return step + steps;
}

}  // namespace

std::vector<Note> read_notes(std::string_view pattern, std::string_view chords, int steps) {
    std::vector<Chord> harmony;
    for (const std::string& word : words_of(chords)) harmony.push_back(read_chord(word));
    if (harmony.empty()) harmony.push_back(read_chord("C"));

    const std::vector<std::string> words = words_of(pattern);
    std::vector<Note> notes;
    for (int step = 0; step < steps && !words.empty();) {
        const int start = step;
        for (const std::string& word : words) {
            if (word != "|") {
                step =
                    read_word(word, harmony[static_cast<std::size_t>(step / steps_per_bar) % harmony.size()],
                              step, notes);
            } else if (step % steps_per_bar != 0) {
                throw Error("a bar line falls {} steps into '{}', and a bar has {}", step - start, pattern,
                            steps_per_bar);
            }
        }
        if (step == start || steps % (step - start) != 0) {
            throw Error("'{}' has {} steps, which do not divide a section of {}", pattern, step - start,
                        steps);
        }
    }
    return notes;
}

}  // namespace recess::audio
