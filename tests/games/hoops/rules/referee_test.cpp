#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

/// A free ball `height` above the ring that team 0 attacks.
Pitch ball_over_ring(float height, float climb, int last_touch) {
    Pitch pitch;
    pitch.state.ball = {.position = hoop_of(pitch.setup.court, 0).ring + up * height,
                        .velocity = up * climb,
                        .flight = Flight::loose,
                        .last_touch = last_touch};
    return pitch;
}

TEST(Referee, CountsDownFromThreeAndTossesTheBallAtTheCentre) {
    Pitch pitch;
    pitch.state = start(pitch.setup);
    pitch.inputs[0].move_forward = 1;
    ASSERT_TRUE(pitch.await<Toss>());
    EXPECT_EQ(pitch.state.tick, 3 * tick_rate);
    EXPECT_EQ(pitch.all<Countdown>().size(), 3);
    EXPECT_NEAR(pitch.state.players[0].position.z, start(pitch.setup).players[0].position.z, 0.002);
    EXPECT_EQ(flat(pitch.state.ball.position), Vec3{});
    EXPECT_EQ(pitch.state.clock_ticks, 5 * 60 * tick_rate);
}

TEST(Referee, StopsTheClockForThreeSecondsAndGivesTheBallToTheConcedingTeam) {
    Pitch pitch = ball_over_ring(1, 0, 0);
    ASSERT_TRUE(pitch.await<Basket>());
    const State scored = pitch.state;
    ASSERT_TRUE(pitch.await<Restart>());
    EXPECT_EQ(pitch.state.tick - scored.tick, 3 * tick_rate);
    EXPECT_EQ(pitch.state.clock_ticks, scored.clock_ticks);
    EXPECT_EQ(team_of(pitch.state, pitch.state.ball.holder), 1);
    EXPECT_EQ(pitch.state.score, (Score{2, 0}));
}

TEST(Referee, CountsAnOwnBasket) {
    Pitch pitch = ball_over_ring(1, 0, 1);
    EXPECT_EQ(pitch.await<Basket>().value().finish, Finish::own);
    EXPECT_EQ(pitch.state.score, (Score{2, 0}));
    EXPECT_EQ(pitch.state.players[1].statistics.points, 0);
}

TEST(Referee, DoesNotCountABallThatCameUpThroughTheRing) {
    EXPECT_FALSE(ball_over_ring(-1, 6, 0).await<Basket>());
}

TEST(Referee, TakesTheBallAfterFifteenSecondsButWaitsForSomeoneToHoldIt) {
    Pitch pitch;
    EXPECT_FALSE(pitch.await<ShotClock>(20));
    pitch.arm(0, 8);
    const int held_at = pitch.state.tick;
    EXPECT_EQ(pitch.await<ShotClock>(20).value().team, 0);
    EXPECT_EQ(pitch.state.tick - held_at, 15 * tick_rate);
    ASSERT_TRUE(pitch.await<Restart>());
    EXPECT_EQ(team_of(pitch.state, pitch.state.ball.holder), 1);
}

TEST(Referee, RestartsTheShotClockOnAShot) {
    Pitch pitch;
    pitch.arm(0, 8);
    pitch.run(5);
    pitch.jump_shot(0);
    pitch.run(0.5F);
    EXPECT_EQ(pitch.state.shot_clock_ticks, 15 * tick_rate);
}

TEST(Referee, GivesABallOverTheFenceToTheOtherTeam) {
    Pitch pitch;
    pitch.state.ball = {
        .position = {7, 5, 0}, .velocity = {9, 2, 0}, .flight = Flight::loose, .last_touch = 3};
    EXPECT_EQ(pitch.await<Out>().value().team, 0);
    ASSERT_TRUE(pitch.await<Restart>());
    EXPECT_EQ(team_of(pitch.state, pitch.state.ball.holder), 0);
}

TEST(Referee, TossesAWedgedBallUpAgain) {
    Pitch pitch = ball_over_ring(0.2F, 0, 0);
    pitch.setup.court.basket.board_gap = 0.25F;  // A cradle between ring and board.
    pitch.state.ball.position.z = hoop_of(pitch.setup.court, 0).board.z - 0.2F;
    ASSERT_TRUE(pitch.await<Wedged>());
    EXPECT_TRUE(pitch.await<Toss>());
}

TEST(Referee, CountsAShotThatIsInTheAirAtTheBuzzer) {
    Pitch pitch;
    pitch.state.score = {0, 2};
    pitch.arm(0, 8);
    pitch.jump_shot(0);
    pitch.state.clock_ticks = 1;
    EXPECT_EQ(pitch.await<MatchOver>().value().winner, 0);
    EXPECT_EQ(pitch.state.score, (Score{3, 2}));
}

TEST(Referee, DoesNotCountAShotStillInTheHands) {
    Pitch pitch;
    pitch.state.score = {0, 2};
    pitch.arm(0, 8);
    pitch.state.clock_ticks = 30;
    pitch.jump_shot(0);
    pitch.run(4);
    EXPECT_EQ(pitch.all<MatchOver>().at(0).winner, 1);
    EXPECT_EQ(pitch.state.score, (Score{0, 2}));
}

TEST(Referee, ATieGoesToTheNextBasketOrIsADrawAfterTwoMinutes) {
    Pitch pitch;
    pitch.state.clock_ticks = 1;
    ASSERT_TRUE(pitch.await<Overtime>());
    ASSERT_TRUE(pitch.await<Toss>());

    Pitch idle = pitch;
    EXPECT_EQ(idle.await<MatchOver>(200).value().winner, nobody);
    EXPECT_EQ(idle.state.tick - pitch.state.tick, 120 * tick_rate);

    pitch.arm(1, 4);
    pitch.jump_shot(1);
    EXPECT_EQ(pitch.await<MatchOver>().value().winner, 1);
}

}  // namespace
}  // namespace recess::hoops
