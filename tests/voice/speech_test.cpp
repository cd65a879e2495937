// From a microphone's samples to a loudspeaker's, through the real codec.

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "tests/voice/tones.hpp"
#include "voice/receiver.hpp"
#include "voice/transmitter.hpp"

namespace recess::voice {
namespace {

void say(Transmitter& from, const Frame& frame, Receiver& to, int speaker, bool talking = true) {
    for (const Bytes& packet : from.feed(frame, talking)) to.receive(speaker, packet);
}

/// A talker in a quiet room, who has had voice on for a moment.
Transmitter settled_transmitter() {
    Transmitter transmitter;
    for (int i = 0; i < 10; ++i) transmitter.feed(Frame{}, false);
    return transmitter;
}

TEST(Speech, NothingIsSentUnlessTheKeyIsHeldAndTheLastSyllableIsKept) {
    Transmitter transmitter;
    EXPECT_TRUE(transmitter.feed(tone_frame(0, 400), false).empty());
    std::vector<Bytes> sent = transmitter.feed(tone_frame(1, 400), true);
    for (int i = 2; i < 30; ++i) {
        for (const Bytes& packet : transmitter.feed(tone_frame(i, 400), false)) sent.push_back(packet);
    }
    ASSERT_EQ(sent.size(), 1U + Transmitter::tail_frames);
    for (const Bytes& packet : sent) EXPECT_EQ(unpack(packet).value().last, &packet == &sent.back());
}

// The notes are short, because one that is held for a second is rightly taken for a hum.
TEST(Speech, LostPacketsLeaveNoHoles) {
    Random random;
    int lost = 0;
    for (const double hz : {200, 300, 400, 550}) {
        Transmitter transmitter = settled_transmitter();
        Receiver receiver;
        for (int i = 0; i < 35; ++i) {
            const Bytes packet = transmitter.feed(tone_frame(i, hz), true).at(0);
            if (random.chance(0.1F)) {
                ++lost;
            } else {
                receiver.receive(7, packet);
            }
            const Frame heard = receiver.mix();
            EXPECT_TRUE(i < 8 || sounds_like(heard, hz)) << hz << " Hz, frame " << i;
        }
    }
    EXPECT_GE(lost, 8);
}

TEST(Speech, SteadyNoiseIsTurnedDown) {
    Transmitter transmitter;
    Receiver receiver;
    Random random;
    Frame hiss{};
    float loudest = 0;
    for (int i = 0; i < 100; ++i) {
        std::ranges::generate(hiss, [&] { return random.bell(0.02F); });
        say(transmitter, hiss, receiver, 1, i >= 75);
        loudest = std::max(loudest, audio::rms(receiver.mix()));
    }
    EXPECT_TRUE(receiver.speaking(1));
    EXPECT_LT(loudest, audio::rms(hiss) / 5);
}

TEST(Speech, TwoAreHeardAtOnceUntilOneIsMuted) {
    Transmitter low = settled_transmitter();
    Transmitter high = settled_transmitter();
    Receiver receiver;
    Frame heard{};
    auto talk = [&, frame = 0](int frames) mutable {
        for (const int end = frame + frames; frame < end; ++frame) {
            say(low, tone_frame(frame, 300, 0.6F), receiver, 1);
            say(high, tone_frame(frame, 750, 0.6F), receiver, 2);
            heard = receiver.mix();
            EXPECT_LE(audio::peak(heard), 1);
        }
    };
    talk(15);
    EXPECT_GT(audio::amplitude_at(heard, 300), 0.2F);
    EXPECT_GT(audio::amplitude_at(heard, 750), 0.2F);
    EXPECT_GT(receiver.level(1), 0.5F);

    receiver.set_muted(1, true);
    talk(1);
    EXPECT_LT(audio::amplitude_at(heard, 300), 0.02F);
    EXPECT_GT(audio::amplitude_at(heard, 750), 0.2F);
    EXPECT_FALSE(receiver.speaking(1));
    EXPECT_TRUE(receiver.speaking(2));
}

TEST(Speech, JunkStaysWithinFullScaleAndIsForgotten) {
    Receiver receiver;
    Random random;
    for (int i = 0; i < 2000; ++i) {
        Bytes junk(static_cast<std::size_t>(random.below(140)));
        std::ranges::generate(junk, [&] { return static_cast<std::uint8_t>(random.next()); });
        receiver.receive(random.below(40), junk);
        if (i % 50 == 0) {
            ASSERT_LE(audio::peak(receiver.mix()), 1);
        }
    }
    EXPECT_FALSE(receiver.idle());
    for (int i = 0; i < 1000 && !receiver.idle(); ++i) receiver.mix();
    EXPECT_TRUE(receiver.idle());
}

}  // namespace
}  // namespace recess::voice
