#include "audio/music/sequencer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "audio/music/notation.hpp"
#include "core/error.hpp"
#include "core/math.hpp"

namespace recess::audio {
namespace {

constexpr float tune_peak = 0.9F;
constexpr int echo_steps = 3;
/// Of a note's steps, so that repeated notes are heard apart.
constexpr float sounding_share = 0.85F;

void add_round(Samples& loop, const Samples& note, std::size_t start, float gain) {
    for (std::size_t done = 0; done < note.size();) {
        const std::size_t at = (start + done) % loop.size();
        const std::size_t count = std::min(note.size() - done, loop.size() - at);
        for (std::size_t i = 0; i < count; ++i) loop[at + i] += note[done + i] * gain;
        done += count;
    }
}

class Performance {
public:
    explicit Performance(const Tune& tune)
        : tune_(tune),
          step_s_(15 / double{tune.beats_per_minute}),
          section_steps_(tune.bars_per_section * steps_per_bar) {
        loop_.left.resize(sample_of(section_steps_ * static_cast<int>(tune.chords.size())));
        loop_.right = loop_.left;
    }

    void play(const Part& part) {
        if (part.patterns.size() != tune_.chords.size()) {
            throw Error("a part has {} patterns for a tune of {} sections", part.patterns.size(),
                        tune_.chords.size());
        }
        // A part uses few different notes, and making one costs far more than mixing it in.
        std::map<std::pair<int, int>, Samples> made;
        for (std::size_t section = 0; section < part.patterns.size(); ++section) {
            for (const Note& note :
                 read_notes(part.patterns[section], tune_.chords[section], section_steps_)) {
                Samples& samples = made[{note.key, note.steps}];
                if (samples.empty()) {
                    const float hz = 440 * std::exp2(static_cast<float>(note.key + part.transpose - 69) / 12);
                    samples = part.instrument(hz, static_cast<float>(note.steps * step_s_) * sounding_share);
                }
                const int step = note.step + static_cast<int>(section) * section_steps_;
                place(samples, step, part.gain * note.gain, part.pan);
                if (part.echo > 0)
                    place(samples, step + echo_steps, part.gain * note.gain * part.echo,
                          std::copysign(0.8F, -part.pan));
            }
        }
    }

    /// Rounds off the peaks, where drums and bass land together, so that the rest can be louder.
    Stereo mastered() && {
        float peak = 1e-9F;
        for (const Samples* channel : {&loop_.left, &loop_.right}) {
            for (const float sample : *channel) peak = std::max(peak, std::abs(sample));
        }
        for (Samples* channel : {&loop_.left, &loop_.right}) {
            for (float& sample : *channel) {
                const float unit = sample / peak;
                sample = tune_peak * unit * (1.5F - 0.5F * square(unit));
            }
        }
        return std::move(loop_);
    }

private:
    std::size_t sample_of(int step) const {
        const double late = step % 2 == 1 ? double{tune_.swing} : 0;
        return static_cast<std::size_t>(std::lround((step + late) * step_s_ * sample_rate));
    }

    void place(const Samples& note, int step, float gain, float pan) {
        add_round(loop_.left, note, sample_of(step), gain * std::sqrt((1 - pan) / 2));
        add_round(loop_.right, note, sample_of(step), gain * std::sqrt((1 + pan) / 2));
    }

    const Tune& tune_;
    double step_s_;
    int section_steps_;
    Stereo loop_;
};

}  // namespace

Stereo render(const Tune& tune) {
    Performance performance(tune);
    for (const Part& part : tune.parts) performance.play(part);
    return std::move(performance).mastered();
}

}  // namespace recess::audio
