#include <gmock/gmock.h>

#include "tests/replay/support.hpp"
#include "tests/schema/patched_arena.hpp"

namespace arena {
namespace {

constexpr double tick_s = 1.0 / tick_rate;

/// The first fighter walks one metre a second, so its x is the time.
class Playback : public testing::Test {
protected:
    BufferStore store = recorded(161);
    Player player = must(Player::open(store));

    double shown_time() const { return player.state().fighters[0].position.x; }
};

TEST_F(Playback, BlendsAtAnySpeedInBothDirections) {
    for (const double speed : {0.1, 1.0, 8.0, -0.1, -1.0, -8.0}) {
        player.seek(5);
        player.set_speed(speed);
        for (int frame = 1; frame <= 36; ++frame) {
            player.advance(1.0 / 60);
            ASSERT_NEAR(shown_time(), 5 + speed * frame / 60, 1e-5) << "at speed " << speed;
        }
    }
}

TEST_F(Playback, GivesTheFramesAroundThePlayheadAcrossChunks) {
    for (replay::Tick tick = 159; tick >= 0; --tick) {
        player.seek((static_cast<double>(tick) + 0.25) * tick_s);
        ASSERT_EQ(player.previous().tick, tick);
        ASSERT_EQ(player.next().tick, tick + 1);
        ASSERT_EQ(player.fraction(), 0.25);
    }
}

TEST_F(Playback, PausesAndStopsAtTheEnds) {
    player.pause();
    player.advance(1);
    EXPECT_EQ(player.time(), 0);
    player.play();
    player.advance(100);
    EXPECT_TRUE(player.finished());
    EXPECT_EQ(player.tick(), 160);
    player.set_speed(-1);
    EXPECT_FALSE(player.finished());
    player.advance(100);
    EXPECT_TRUE(player.finished());
    EXPECT_EQ(shown_time(), 0);
    player.seek(NAN);
    player.advance(NAN);
    EXPECT_EQ(player.time(), 0);
}

TEST_F(Playback, StepsOneTick) {
    player.seek(9.5 * tick_s);
    player.step(1);
    EXPECT_FALSE(player.playing());
    EXPECT_EQ(player.time(), 10 * tick_s);
    EXPECT_EQ(player.events().size(), 1U);
    player.step(-1);
    EXPECT_EQ(player.state().tick, 9U);
    player.seek(9.5 * tick_s);
    player.step(-1);
    EXPECT_EQ(player.time(), 9 * tick_s);
    player.step(INT64_MIN);
    EXPECT_EQ(player.tick(), 0);
}

TEST_F(Playback, KeepsToARange) {
    player.set_range(2.01, 3.01);
    EXPECT_EQ(player.time(), 2.01);
    player.step(-1);
    EXPECT_EQ(player.time(), 2.01);
    player.play();
    player.advance(5);
    EXPECT_TRUE(player.finished());
    EXPECT_NEAR(shown_time(), 3.01, 1e-5);
}

TEST_F(Playback, GivesEachEventOnceGoingForwardAndNoneOtherwise) {
    for (const double frame_s : {0.004, 0.1, 7.0}) {
        std::vector<std::uint32_t> rockets;
        for (player.seek(0); !player.finished();) {
            player.advance(frame_s);
            for (const Event& event : player.events()) {
                if (const auto* fire = std::get_if<Fire>(&event)) rockets.push_back(fire->rocket);
            }
        }
        ASSERT_EQ(rockets.size(), 16U);
        for (std::uint32_t i = 0; i < 16; ++i) EXPECT_EQ(rockets[i], i + 1);
    }
    player.set_speed(-1);
    player.advance(3);
    EXPECT_TRUE(player.events().empty());
    player.seek(9);
    EXPECT_TRUE(player.events().empty());
}

TEST_F(Playback, PausesWhenTheStoreFailsAndGoesOnWhenItIsBack) {
    store.readable = false;
    player.advance(5);
    EXPECT_FALSE(player.playing());
    EXPECT_EQ(player.status().error().message, "buffer: unplugged");
    store.readable = true;
    player.seek(5);
    EXPECT_TRUE(player.status());
    EXPECT_EQ(shown_time(), 5);
    EXPECT_TRUE(player.reader().damage().empty());
}

TEST_F(Playback, BlendsByTheStoredSchemaAlone) {
    replay::Player untyped = must(replay::Player::open(must(replay::Reader::open(store))));
    untyped.seek(23.5 * tick_s);
    player.seek(23.5 * tick_s);
    EXPECT_GT(player.state().fighters[0].yaw, 2.75F) << "from 2.75 to -3 the short way is upward";
    EXPECT_EQ(untyped.reader().schemas().state.json(untyped.state()), schemas().state.json(&player.state()));
}

TEST_F(Playback, StillWorksAfterAPatch) {
    auto later = must(replay::PlayerOf<patched::State, patched::Event>::open(store));
    EXPECT_FALSE(later.reader().stored_schemas() == later.reader().schemas());
    EXPECT_EQ(later.state().phase, patched::Phase::lobby) << "warm_up is gone";
    later.seek(29 * tick_s);
    later.step(1);
    EXPECT_EQ(later.state().phase, patched::Phase::live);
    EXPECT_EQ(later.state().tick, 30);
    ASSERT_EQ(later.state().fighters.size(), 2U);
    EXPECT_EQ(later.state().fighters[0].position[0], 2) << "1.875 at the coarser precision";
    EXPECT_EQ(later.state().fighters[0].armour, 50);
    ASSERT_EQ(later.events().size(), 1U) << "the whistle is gone";
    EXPECT_EQ(std::get<patched::Fire>(later.events()[0]).rocket, 3U);
}

}  // namespace
}  // namespace arena
