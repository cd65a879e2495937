// Footwork, and the course of a match.

#include <gtest/gtest.h>

#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

TEST(Footwork, AJumpFallsAtTwentyMetresASecondSquared) {
    Ring ring(4);
    ring.inputs[0].jump = true;
    std::array<float, 3> heights{};
    for (float& height : heights) {
        ring.run(0.2F);
        height = ring.left().position.y;
    }
    EXPECT_NEAR((heights[0] - 2 * heights[1] + heights[2]) / square(0.2F), -20, 0.1);
}

TEST(Footwork, SomeoneCrouchedNeitherWalksNorJumps) {
    Ring ring(4);
    ring.inputs[0] = {.walk = 1, .jump = true, .crouch = true};
    ring.run(1);
    EXPECT_EQ(ring.left().position, Vec2(-2, 0));
}

TEST(Footwork, TwoQuickTapsDashAndTwoSlowOnesDoNot) {
    for (const float gap_s : {0.08F, 0.4F}) {
        Ring ring(6);
        for (int tap = 0; tap < 2; ++tap) {
            ring.inputs[0].walk = 1;
            ring.run(0.05F);
            ring.inputs[0].walk = 0;
            ring.run(gap_s);
        }
        ring.run(0.4F);
        EXPECT_EQ(ring.left().position.x > -2, gap_s < 0.2F);
    }
}

TEST(Footwork, FightersWhoChangeSidesTurnToFaceEachOther) {
    Ring ring;
    ring.inputs[0] = {.walk = 1, .jump = true};
    ring.run(0.3F);
    ring.inputs[0] = {};
    ring.run(1);
    EXPECT_GT(ring.left().position.x, ring.right().position.x);
    EXPECT_EQ(ring.left().facing, -1);
    EXPECT_EQ(ring.right().facing, 1);
}

TEST(Rounds, AtTimeOutTheHealthierWins) {
    Ring ring;
    ring.left().health = 99.5F;
    ring.state.clock_ticks = 10;
    const RoundEnd end = ring.await<RoundEnd>().value_or(RoundEnd{});
    EXPECT_EQ(end.winner, 1);
    EXPECT_FALSE(end.knockout);
}

TEST(Rounds, TwoKnockOutsWinTheMatch) {
    Ring ring;
    for (int round = 1; round <= 2; ++round) {
        EXPECT_EQ(ring.right().health, 100);
        ring.right().health = 1;
        ring.left().position.x = ring.right().position.x - 1;
        ring.press(Attack::light_punch, ring.spot(1, Part::head));
        EXPECT_TRUE(ring.await<RoundEnd>().value_or(RoundEnd{}).knockout);
        EXPECT_EQ(ring.await<RoundStart>(12).has_value(), round == 1);
    }
    ASSERT_EQ(ring.all<MatchOver>().size(), 1U);
    EXPECT_EQ(ring.all<MatchOver>()[0].winner, 0);
}

TEST(Rounds, TrainingHasNoClockAndHealthComesBack) {
    Ring ring;
    ring.setup.mode = Mode::training;
    ring.state.clock_ticks = 10;
    ring.right().health = 1;
    ring.press(Attack::light_punch, ring.spot(1, Part::head));
    ring.run(4);
    EXPECT_EQ(ring.all<Hit>().size(), 1U);
    EXPECT_TRUE(ring.all<RoundEnd>().empty());
    EXPECT_EQ(ring.right().health, 100);
}

TEST(Aim, UnderClassicRulesItIsSentOnlyWhileStrikingOrGuarding) {
    Input input{.aim_x = 12, .aim_y = 70};
    EXPECT_EQ(input.discreet(RuleSet::classic).aim(), Vec2(0));
    EXPECT_EQ(input.discreet(RuleSet::tactical).aim_y, 70);
    input.block = true;
    EXPECT_EQ(input.discreet(RuleSet::classic).aim_y, 70);
}

}  // namespace
}  // namespace recess::duel
