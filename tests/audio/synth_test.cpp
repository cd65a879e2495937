#include "audio/synth.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "audio/stock.hpp"
#include "tests/audio/listening.hpp"

namespace recess::audio {
namespace {

constexpr Envelope steady{.hold_s = 0.3F, .decay_s = 0.001F};

/// A tenth of a second, once everything has settled.
std::span<const float> settled(const Samples& samples) {
    return std::span(samples).subspan(to_samples(0.1F), to_samples(0.1F));
}

TEST(Synth, WavesHaveTheHarmonicsOfTheirFourierSeries) {
    const Samples pure = tone({500}, steady);
    EXPECT_NEAR(amplitude_at(settled(pure), 500), 1, 0.01);
    EXPECT_NEAR(amplitude_at(settled(pure), 1000), 0, 0.01);
    const Samples saw = tone({500}, steady, Wave::saw);
    const Samples square_wave = tone({500}, steady, Wave::square);
    for (const int n : {1, 2, 3, 4, 5}) {
        const float harmonic = 2 / (pi * static_cast<float>(n));
        EXPECT_NEAR(amplitude_at(settled(saw), 500 * n), harmonic, 0.01);
        EXPECT_NEAR(amplitude_at(settled(square_wave), 500 * n), n % 2 == 1 ? 2 * harmonic : 0, 0.01);
    }
}

TEST(Synth, APartialFallsByAFactorOfEEachDecay) {
    const Samples ringing = strike({{1000, 1, 0.05F}});
    const auto level = [&](float at_s) { return rms(std::span(ringing).subspan(to_samples(at_s), 480)); };
    EXPECT_NEAR(level(0.05F) / level(0.1F), std::numbers::e, 0.02);
}

TEST(Synth, FiltersHaveButterworthsResponse) {
    for (const float hz : {250.0F, 1000.0F, 2000.0F}) {
        const float ratio = square(hz / 1000);
        const float low = 1 / std::sqrt(1 + square(ratio));
        const Samples input = tone({hz}, steady);
        EXPECT_NEAR(amplitude_at(settled(filtered(input, Band::low, {1000})), hz), low, 0.01);
        EXPECT_NEAR(amplitude_at(settled(filtered(input, Band::high, {1000})), hz), low * ratio, 0.01);
    }
    EXPECT_NEAR(amplitude_at(settled(filtered(tone({1000}, steady), Band::middle, {1000}, 8)), 1000), 1,
                0.01);
}

TEST(Synth, ALoopHasNoSeam) {
    const Samples loop = looped(tone({101}, {.hold_s = 0.5F, .decay_s = 0.001F}), 0.1F);
    const float steepest_step = 2 * pi * 101 / sample_rate;
    EXPECT_LE(std::abs(loop.front() - loop.back()), steepest_step * 1.01F);
}

TEST(Stock, ClipsAreFullCentredAndEndInSilence) {
    int index = 0;
    for (const auto make :
         {stock::footstep, stock::squeak, stock::jump, stock::landing, stock::whoosh, stock::collision,
          stock::hey, stock::oof, stock::beep, stock::tick, stock::whistle, stock::buzzer, stock::chime,
          stock::fanfare, stock::cheer, stock::groan}) {
        SCOPED_TRACE(index++);
        const Samples clip = make();
        EXPECT_NEAR(peak(clip), 1, 1e-3);
        EXPECT_NEAR(std::reduce(clip.begin(), clip.end()) / static_cast<float>(clip.size()), 0, 0.02);
        EXPECT_NEAR(clip.front(), 0, 0.01);
        EXPECT_EQ(clip.back(), 0);
    }
}

}  // namespace
}  // namespace recess::audio
