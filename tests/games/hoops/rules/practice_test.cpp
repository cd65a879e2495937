#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

Pitch practice_pitch(Mode mode) {
    Setup setup = shipped_setup();
    setup.mode = mode;
    Pitch pitch(setup);
    pitch.state = start(setup);
    return pitch;
}

TEST(Practice, StartsAtOnceWithTheBallAndHasNoClocks) {
    Pitch pitch = practice_pitch(Mode::solo);
    EXPECT_EQ(seat_count(pitch.state), 1);
    pitch.run(6 * 60);
    EXPECT_EQ(pitch.state.phase, Phase::live);
    EXPECT_EQ(pitch.state.ball.holder, 0);
    EXPECT_TRUE(pitch.all<ShotClock>().empty());
}

TEST(Practice, ABasketCountsOnceAndTheBallComesBackWithNoStoppage) {
    for (const Mode mode : {Mode::solo, Mode::practice}) {
        Pitch pitch = practice_pitch(mode);
        pitch.arm(0, 5);
        pitch.jump_shot(0);
        ASSERT_TRUE(pitch.await<Basket>());
        EXPECT_EQ(pitch.state.phase, Phase::live);
        EXPECT_EQ(pitch.await<Catch>(1.5F).value().player, 0);
        EXPECT_EQ(pitch.state.score, (Score{2, 0}));
    }
}

TEST(Practice, TheBallComesBackFromAnywhere) {
    Random random;
    for (int i = 0; i < 50; ++i) {
        Pitch pitch = practice_pitch(Mode::solo);
        const float across = random.spread(20);
        const float along = random.spread(20);
        release_ball(pitch.setup, pitch.state, Flight::loose, {across, random.between(0, 12), along});
        EXPECT_TRUE(pitch.await<Catch>(2.5F)) << i;
    }
}

}  // namespace
}  // namespace recess::hoops
