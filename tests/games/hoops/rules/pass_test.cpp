#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

/// Seat 0 passes up the court, looking `look_yaw` off seat 2, who is 9 m away and faces it.
Pitch pass_up_court(float look_yaw, float held_s = 0.2F) {
    Pitch pitch;
    pitch.place(0, {0, 0, -6}, look_yaw);
    pitch.place(2, {0, 0, 3}, pi);
    pitch.hand_to(0);
    pitch.inputs[0].pass = true;
    pitch.hold(pitch.inputs[0].charge, held_s);
    return pitch;
}

TEST(Passing, IsHelpedToATeamMateNearTheCrosshairButNotFarFromIt) {
    const Catch caught = pass_up_court(0.3F).await<Catch>(1).value();
    EXPECT_EQ(caught.player, 2);
    EXPECT_EQ(caught.gain, Gain::pass);
    EXPECT_FALSE(pass_up_court(0.6F).await<Catch>(1));
}

TEST(Passing, IsFasterWhenCharged) {
    Pitch tapped = pass_up_court(1, tick_s);
    Pitch charged = pass_up_court(1, 1);
    tapped.tick();
    charged.tick();
    EXPECT_NEAR(length(tapped.state.ball.velocity), 14, 0.3);
    EXPECT_NEAR(length(charged.state.ball.velocity), 24, 0.3);
}

TEST(Passing, LeadsARunner) {
    Pitch pitch = pass_up_court(0);
    pitch.inputs[2].move_right = 1;
    pitch.state.players[2].velocity = {6.5F, 0, 0};
    EXPECT_EQ(pitch.await<Catch>(1).value().player, 2);
    EXPECT_GT(pitch.state.players[2].position.x, 2);
}

TEST(Passing, ThroughAnOpponentIsASteal) {
    Pitch pitch = pass_up_court(0);
    pitch.place(1, {0.3F, 0, -1}, pi);
    EXPECT_EQ(pitch.await<Catch>(1).value().gain, Gain::steal);
    EXPECT_EQ(pitch.state.players[1].statistics.steals, 1);
    EXPECT_EQ(pitch.state.shot_clock_ticks, 15 * tick_rate - 1);
}

TEST(Passing, ToACrouchingCutterIsAnAlleyOop) {
    Pitch pitch;
    pitch.place(2, {0, 0, 9.9F}, pi);
    pitch.place(0, {0, 0, 2}, 0);
    pitch.hand_to(0);
    pitch.inputs[2].jump = pitch.inputs[0].pass = true;
    pitch.hold(pitch.inputs[0].charge, 0.2F);
    ASSERT_TRUE(pitch.await<Pass>().value().lob);
    pitch.hold(pitch.inputs[2].jump, 0.35F);
    const Basket basket = pitch.await<Basket>().value();
    EXPECT_EQ(basket.finish, Finish::alley_oop);
    EXPECT_EQ(basket.player, 2);
    EXPECT_EQ(pitch.state.players[0].statistics.assists, 1);
}

TEST(Catching, WorksOnlyFromTheHalfInFront) {
    for (const float degrees : {0.0F, 85.0F, -85.0F, 95.0F, -95.0F, 180.0F}) {
        Pitch pitch;
        pitch.place(0, flat(pitch.state.ball.position) - Vec3{0, 0, 0.9F}, radians(degrees));
        EXPECT_EQ(pitch.await<Catch>(0.1F).has_value(), std::abs(degrees) < 90) << degrees;
    }
}

TEST(Dribbling, BouncesByItself) {
    Pitch pitch;
    pitch.arm(0, 8);
    pitch.run(4.5F);
    EXPECT_EQ(pitch.all<Bounce>().size(), 10);
}

}  // namespace
}  // namespace recess::hoops
