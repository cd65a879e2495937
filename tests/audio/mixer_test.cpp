#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include "audio/synth.hpp"
#include "tests/audio/listening.hpp"

namespace recess::audio {
namespace {

constexpr int tenth_s = sample_rate / 10;

Sound load_note(Mixer& mixer, float hz) {
    return mixer.load(std::to_string(hz), [hz] { return tone({hz}, {.hold_s = 0.5F, .decay_s = 0.001F}); });
}

Stereo hear_once(const Play& how, const Vec3& facing = {0, 0, 1}, float volume = 1) {
    Mixer mixer(Output::loopback);
    mixer.set_volume(volume);
    mixer.set_listener({}, facing);
    mixer.play(load_note(mixer, 500), how);
    listen(mixer, tenth_s);
    return listen(mixer, tenth_s);
}

TEST(Mixer, ASoundOnTheRightIsLouderInTheRightEar) {
    const Vec3 facing = look_direction(1, -1.5F);
    const Stereo heard = hear_once({.position = right_of(heading(1)) * 2.0F}, facing);
    EXPECT_GT(rms(heard.right), 3 * rms(heard.left));
}

TEST(Mixer, DistanceGainAndVolumeSetTheLevel) {
    const float near = rms(hear_once({.gain = 0.5F, .position = Vec3{0, 0, 2}}).left);
    const float far = rms(hear_once({.gain = 0.5F, .position = Vec3{0, 0, 25}}).left);
    EXPECT_LT(far, near / 3);
    EXPECT_GT(far, near / 10);
    EXPECT_NEAR(rms(hear_once({.gain = 0.2F}).left) / rms(hear_once({.gain = 0.4F}).left), 0.5, 0.01);
    EXPECT_EQ(peak(hear_once({}, {0, 0, 1}, 0).left), 0);
}

TEST(Mixer, PitchMovesTheNoteAndVariationRepeatsFromRunToRun) {
    const Stereo higher = hear_once({.pitch = 1.5F});
    EXPECT_GT(amplitude_at(higher.left, 750), 50 * amplitude_at(higher.left, 500));
    EXPECT_NE(hear_once({.variation = 0.1F}).left, hear_once({}).left);
    EXPECT_EQ(hear_once({.variation = 0.1F}).left, hear_once({.variation = 0.1F}).left);
}

TEST(Mixer, WithEveryVoiceBusyALoudSoundGetsInAndAFaintOneDoesNot) {
    Mixer mixer(Output::loopback);
    for (int i = 0; i < Mixer::max_voices; ++i) mixer.play(load_note(mixer, 300), {.gain = 0.01F});
    mixer.play(load_note(mixer, 1000), {.gain = 0.3F});
    mixer.play(load_note(mixer, 2000), {.gain = 0.005F});
    EXPECT_EQ(mixer.voices_playing(), Mixer::max_voices);
    listen(mixer, tenth_s);
    const Stereo heard = listen(mixer, tenth_s);
    EXPECT_GT(amplitude_at(heard.left, 1000), 0.05);
    EXPECT_LT(amplitude_at(heard.left, 2000), 1e-4);
}

TEST(Mixer, ALoopLastsAsLongAsItsOwner) {
    Mixer mixer(Output::loopback);
    {
        Loop loop(mixer, load_note(mixer, 500));
        EXPECT_EQ(peak(listen(mixer, tenth_s).left), 0);
        loop.set(0.5F);
        listen(mixer, sample_rate);
        EXPECT_GT(peak(listen(mixer, tenth_s).left), 0.1);
    }
    listen(mixer, tenth_s);
    EXPECT_EQ(peak(listen(mixer, tenth_s).left), 0);
}

TEST(Mixer, TwoAtOnceKeepTheirOwnSounds) {
    Mixer first(Output::loopback);
    const Sound note = load_note(first, 500);
    {
        Mixer second(Output::loopback);
        first.play(note);
        EXPECT_EQ(peak(listen(second, tenth_s).left), 0);
    }
    EXPECT_EQ(first.voices_playing(), 1);
    EXPECT_GT(peak(listen(first, tenth_s).left), 0.1);
}

TEST(Mixer, WithNoDeviceItMakesNothingAndIsSilent) {
    Mixer mixer(Output::none);
    const Sound sound = mixer.load("never", []() -> Samples { throw std::logic_error("made for nobody"); });
    mixer.play(sound);
    Loop(mixer, sound).set(1);
    EXPECT_TRUE(mixer.silent());
    EXPECT_EQ(peak(listen(mixer, tenth_s).left), 0);
}

}  // namespace
}  // namespace recess::audio
