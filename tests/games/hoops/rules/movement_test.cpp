#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

float speed_of(const Player& player) {
    return length(flat(player.velocity));
}

TEST(Moving, AnswersOnTheFirstTickAndReachesFullSpeedInAFifthOfASecond) {
    Pitch pitch;
    pitch.place(0, {}, 0);
    pitch.inputs[0].move_forward = pitch.inputs[0].move_right = 1;
    pitch.tick();
    EXPECT_GT(pitch.state.players[0].position.z, 0);
    EXPECT_LT(pitch.state.players[0].position.x, 0);
    pitch.run(0.1F - tick_s);
    EXPECT_NEAR(speed_of(pitch.state.players[0]), 3.25, 0.05);
    pitch.run(0.1F);
    EXPECT_NEAR(speed_of(pitch.state.players[0]), 6.5, 0.05);
    pitch.run(0.5F);
    EXPECT_NEAR(speed_of(pitch.state.players[0]), 6.5, 0.01);
}

TEST(Moving, AJumpLeavesOnReleaseAndGoesHigherWhenCharged) {
    for (const auto& [held_s, height] : {std::pair{tick_s, 0.6}, std::pair{2.0F, 1.25}}) {
        Pitch pitch;
        pitch.hold(pitch.inputs[0].jump, held_s);
        EXPECT_TRUE(pitch.state.players[0].grounded);
        do pitch.tick();
        while (pitch.state.players[0].velocity.y > 0);
        EXPECT_NEAR(pitch.state.players[0].position.y, height, 0.03);
    }
}

TEST(Dashing, FollowsTheKeysAndComesBackOneByOne) {
    Pitch pitch;
    pitch.place(0, {8, 0, 0}, 0);
    pitch.inputs[0].move_right = 1;
    for (int press = 0; press < 4; ++press) {
        pitch.hold(pitch.inputs[0].dash, 0.1F);
        if (press < 3) EXPECT_NEAR(pitch.state.players[0].velocity.x, -14, 0.01);
        pitch.run(0.1F);
    }
    EXPECT_EQ(pitch.all<Dash>().size(), 3);
    for (int dashes = 1; dashes <= 3; ++dashes) {
        pitch.run(3);
        EXPECT_EQ(pitch.state.players[0].dashes, dashes);
    }
}

TEST(Dashing, IsNotAllowedInTheAirOrWhileAiming) {
    Pitch pitch;
    pitch.arm(0, 5);
    pitch.inputs[0].aim = true;
    pitch.hold(pitch.inputs[1].jump, 0.1F);
    pitch.run(0.1F);
    pitch.inputs[0].dash = pitch.inputs[1].dash = true;
    pitch.run(0.1F);
    EXPECT_TRUE(pitch.all<Dash>().empty());
}

/// Seat 0 faces `other`, two metres ahead, and dashes.
Pitch dash_into(int other) {
    Pitch pitch;
    pitch.place(0, {}, 0);
    pitch.place(other, {0, 0, 2}, pi);
    pitch.hand_to(other);
    pitch.inputs[0].dash = true;
    return pitch;
}

TEST(Knockdown, ThrowsTheCarrierBackAndSpillsTheBallThatWay) {
    Pitch pitch = dash_into(1);
    ASSERT_EQ(pitch.await<Knockdown>().value().victim, 1);
    pitch.run(0.3F);
    EXPECT_EQ(pitch.state.ball.holder, nobody);
    EXPECT_GT(pitch.state.ball.velocity.z, 4);
    EXPECT_GT(pitch.state.players[1].position.z, 3.5);

    pitch.run(1);
    EXPECT_EQ(pitch.state.players[1].down_ticks, 0);
    pitch.place(0, pitch.state.players[1].position - Vec3{0, 0, 2}, 0);
    pitch.inputs[0].dash = false;
    pitch.tick();
    pitch.inputs[0].dash = true;
    EXPECT_FALSE(pitch.await<Knockdown>(0.5F)) << "they get up immune";
    EXPECT_EQ(pitch.all<Dash>().size(), 2);
}

TEST(Knockdown, OneWhoGetsUpUnderAnotherIsEasedAside) {
    Pitch pitch;
    pitch.place(0, {}, 0);
    pitch.place(1, {0.1F, 0, 0}, 0);
    pitch.state.players[0].down_ticks = 1;
    pitch.tick();
    EXPECT_LT(length(pitch.state.players[0].position), 0.05);
    pitch.run(0.2F);
    EXPECT_GE(flat_distance(pitch.state.players[0].position, pitch.state.players[1].position), 0.79);
}

TEST(Knockdown, NeedsAnOpponentAndMoreSpeedThanTheirs) {
    EXPECT_FALSE(dash_into(2).await<Knockdown>(1));

    Pitch head_on = dash_into(1);
    head_on.inputs[1].dash = true;
    EXPECT_FALSE(head_on.await<Knockdown>(1));

    Pitch running = dash_into(1);
    running.inputs[0] = {.move_forward = 1};
    EXPECT_FALSE(running.await<Knockdown>(1));
    EXPECT_GE(flat_distance(running.state.players[0].position, running.state.players[1].position), 0.79);
}

}  // namespace
}  // namespace recess::hoops
