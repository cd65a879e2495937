#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "audio/music/instruments.hpp"
#include "audio/music/notation.hpp"
#include "audio/music/sequencer.hpp"
#include "audio/music/tunes.hpp"
#include "audio/stock.hpp"
#include "audio/synth.hpp"
#include "tests/audio/listening.hpp"
#include "tests/support/scratch.hpp"

namespace recess::audio {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

template <int Hz>
Stereo steady_note() {
    Samples second = tone({Hz}, {.attack_s = 0.001F, .hold_s = 1});
    second.resize(sample_rate);
    return {second, second};
}

TEST(Notation, ReadsNotesRestsHitsAndTheTonesOfEachBarsChord) {
    EXPECT_THAT(read_notes("A4:4 .:4 C#5:4 x.o.", "", 16),
                ElementsAre(FieldsAre(0, 4, 69, 1), FieldsAre(8, 4, 73, 1), FieldsAre(12, 1, 60, 1),
                            FieldsAre(14, 1, 60, testing::Lt(1))));
    EXPECT_THAT(read_notes("1:8 3:8", "C Am", 32),
                ElementsAre(FieldsAre(0, 8, 60, 1), FieldsAre(8, 8, 64, 1), FieldsAre(16, 8, 57, 1),
                            FieldsAre(24, 8, 60, 1)));
}

TEST(Notation, QuotesWhatIsWrong) {
    EXPECT_THAT(test::error_of([] { read_notes("H4:16", "C", 16); }), HasSubstr("'H4:16'"));
    EXPECT_THAT(test::error_of([] { read_notes("C4:15 | C4:17", "C", 32); }), HasSubstr("15 steps"));
    EXPECT_THAT(test::error_of([] { read_notes("x..", "C", 16); }), HasSubstr("3 steps"));
    EXPECT_THAT(test::error_of([] { read_notes("1:16", "Cdim", 16); }), HasSubstr("'Cdim'"));
}

TEST(Sequencer, ANoteIsInTuneAndOnTimeAndRingsOnIntoTheStart) {
    const Stereo loop = render({.beats_per_minute = 120,
                                .bars_per_section = 1,
                                .chords = {"C"},
                                .parts = {{instrument::marimba, {".:15 A4"}}}});
    ASSERT_EQ(loop.left.size(), 2U * sample_rate);
    const auto part = [&](float from_s, float length_s) {
        return std::span(loop.left).subspan(to_samples(from_s), to_samples(length_s));
    };
    EXPECT_LT(peak(part(1.5F, 0.37F)), 0.001F);
    EXPECT_GT(peak(part(1.875F, 0.01F)), 0.5F);
    EXPECT_GT(amplitude_at(part(0, 0.3F), 440), 5 * amplitude_at(part(0, 0.3F), 466));
    EXPECT_TRUE(seamless(loop.left));
}

TEST(Tracks, TheMenusTuneAndEveryAmbienceLoopWithoutASeamOrClipping) {
    for (const auto make : {tunes::menu.make, stock::park, stock::city_night, stock::wind, stock::chatter}) {
        const Stereo loop = make();
        EXPECT_TRUE(seamless(loop.left));
        EXPECT_TRUE(seamless(loop.right));
        EXPECT_GT(rms(loop.left), 0.04F);
        EXPECT_LT(peak(loop.left), 1.2F);
    }
}

TEST(Tracks, TheLastTuneAskedForTakesOverAndOneThatIsNotAskedForFadesOut) {
    Mixer mixer(Output::loopback);
    const auto after_a_second_of = [&](std::initializer_list<Track> asked) {
        for (int frame = 0; frame < 10; ++frame) {
            for (const Track track : asked) mixer.play_music(track);
            mixer.update(0.1F);
        }
        listen(mixer, to_samples(0.1F));
        return listen(mixer, to_samples(0.1F)).left;
    };
    EXPECT_GT(amplitude_at(after_a_second_of({{steady_note<300>}}), 300), 0.2F);
    const Samples both = after_a_second_of({{steady_note<300>}, {steady_note<500>}});
    EXPECT_GT(amplitude_at(both, 500), 0.2F);
    EXPECT_LT(amplitude_at(both, 300), 0.01F);
    EXPECT_LT(peak(after_a_second_of({})), 0.001F);
}

TEST(Buses, ASliderTurnsDownItsOwnSoundsEvenAsTheyPlay) {
    Mixer mixer(Output::loopback);
    mixer.play(mixer.load("low", [] { return steady_note<300>().left; }), {.gain = 0.3F});
    mixer.play(mixer.load("high", [] { return steady_note<500>().left; }),
               {.gain = 0.3F, .bus = Bus::surroundings});
    const Samples before = listen(mixer, to_samples(0.1F)).left;
    mixer.set_volume(Bus::surroundings, 0);
    listen(mixer, to_samples(0.1F));
    const Samples after = listen(mixer, to_samples(0.1F)).left;
    EXPECT_NEAR(amplitude_at(after, 300), amplitude_at(before, 300), 0.01F);
    EXPECT_LT(amplitude_at(after, 500), 0.02F * amplitude_at(before, 500));
}

TEST(Captions, ComeWithNoDeviceSayWhichSideAndDoNotRepeatOrLinger) {
    Mixer mixer(Output::none);
    const Vec3 ahead{0, 0, 1};
    mixer.set_listener({}, ahead);
    for (int i = 0; i < 3; ++i)
        mixer.play({}, {.position = right_of(ahead) * 8.0F, .caption = "Ball bounces"});
    ASSERT_EQ(mixer.captions().size(), 1U);
    EXPECT_FLOAT_EQ(mixer.side_of(mixer.captions()[0].position.value()), 1);
    mixer.update(3);
    EXPECT_TRUE(mixer.captions().empty());
}

}  // namespace
}  // namespace recess::audio
