#include "voice/jitter_buffer.hpp"

#include <gtest/gtest.h>

#include <string>

#include "core/random.hpp"

namespace recess::voice {
namespace {

using Kind = JitterBuffer::Turn::Kind;

Packet lettered(int sequence, char letter, bool last = false) {
    return {static_cast<std::uint16_t>(sequence), last, {static_cast<std::uint8_t>(letter)}};
}

/// A frame's letter; '.' for silence, '?' for one that is made up, and '<' for one taken from the next.
std::string played(JitterBuffer& buffer, int frames) {
    std::string letters;
    for (int i = 0; i < frames; ++i) {
        const JitterBuffer::Turn turn = buffer.take();
        letters +=
            turn.kind == Kind::heard ? static_cast<char>(turn.opus[0]) : ".!<?"[static_cast<int>(turn.kind)];
    }
    return letters;
}

TEST(JitterBuffer, SortsAcrossTheWrapAndPlaysNothingTwice) {
    JitterBuffer buffer;
    for (const Packet& packet : {lettered(65535, 'b'), lettered(1, 'd', true), lettered(65534, 'a'),
                                 lettered(0, 'c'), lettered(0, 'c')}) {
        buffer.put(packet);
    }
    EXPECT_EQ(played(buffer, 9), "...abcd..");
    buffer.put(lettered(0, 'c'));
    EXPECT_EQ(played(buffer, 5), ".....");
}

TEST(JitterBuffer, RecoversTheLastFrameOfAGapAndMakesUpTheRest) {
    JitterBuffer buffer;
    for (const Packet& packet : {lettered(0, 'a'), lettered(2, 'c'), lettered(5, 'f', true)})
        buffer.put(packet);
    EXPECT_EQ(played(buffer, 10), "...a<c?<f.");
}

TEST(JitterBuffer, WaitsForALatePacketButNotForASpeakerWhoHasGone) {
    JitterBuffer buffer;
    buffer.put(lettered(0, 'a'));
    EXPECT_EQ(played(buffer, 6), "...a??");
    buffer.put(lettered(1, 'b'));
    EXPECT_EQ(played(buffer, 13), "b??????????..");
}

TEST(JitterBuffer, HearsASpeakerWhoStartsCountingAgain) {
    JitterBuffer buffer;
    buffer.put(lettered(900, 'a', true));
    EXPECT_EQ(played(buffer, 5), "...a.");
    buffer.put(lettered(0, 'b', true));
    EXPECT_EQ(played(buffer, 5), "...b.");
}

TEST(JitterBuffer, LengthensItsDelayOnARoughPathAndShortensItOnASmoothOne) {
    JitterBuffer buffer;
    std::multimap<int, Packet> on_the_way;
    int gaps = 0;
    for (int now = 0; now < 800; ++now) {
        // The first half arrives in clumps, up to 160 ms late.
        on_the_way.emplace(now < 400 ? now + 8 - now % 8 : now, lettered(now, 'x'));
        while (!on_the_way.empty() && on_the_way.begin()->first <= now) {
            buffer.put(on_the_way.extract(on_the_way.begin()).mapped());
        }
        const bool heard = buffer.take().kind == Kind::heard;
        if (now > 50 && !heard) ++gaps;
    }
    EXPECT_EQ(gaps, 0);
    EXPECT_LE(buffer.waiting(), 2);
}

TEST(JitterBuffer, HoldsOnlyASecondOfAFlood) {
    JitterBuffer buffer;
    Random random;
    for (int i = 0; i < 20000; ++i) {
        buffer.put(lettered(random.chance(0.9F) ? i : random.below(65536), 'x'));
        if (i % 100 == 0) buffer.take();
        ASSERT_LE(buffer.waiting(), JitterBuffer::capacity_frames);
    }
}

}  // namespace
}  // namespace recess::voice
