#include <gtest/gtest.h>

#include "games/hoops/rules/referee.hpp"
#include "tests/games/hoops/view/practice.hpp"

namespace recess::hoops {
namespace {

using input::Key;
using input::Mouse;
using input::Pad;

constexpr Vec3 in_front{0, 0, -4};
constexpr Vec3 at_the_side{4, 0, -0.3F};
constexpr float hair = radians(0.05F);

TEST(Controls, LookingDoesNotWaitForATick) {
    Practice practice(in_front);
    practice.turn(radians(30), radians(10));
    practice.frame(0);
    EXPECT_NEAR(practice.shown().yaw, radians(-30), hair);
    EXPECT_NEAR(practice.shown().pitch, radians(10), hair);
}

TEST(Controls, TapsShorterThanATickStillJumpDashAndStep) {
    for (const Key key : {Key::space, Key::left_shift, Key::w}) {
        Practice practice(in_front);
        const Vec3 start = practice.me().position;
        practice.hands.press(key);
        practice.hands.release(key);
        practice.frame(0);
        practice.wait(0.1F);
        EXPECT_EQ(practice.happened<Jump>(), key == Key::space);
        EXPECT_EQ(practice.happened<Dash>(), key == Key::left_shift);
        EXPECT_NE(practice.me().position, start);
    }
}

TEST(Controls, AimOrChargeSwingsOntoTheHoopAndHoldsItThroughAStrafeAndAJump) {
    for (const input::Control button :
         std::array<input::Control, 3>{Mouse::right, Mouse::left, Pad::left_trigger}) {
        Practice practice(in_front);
        practice.face_ring(radians(40));
        practice.hands.press(button);
        practice.wait(0.07F);
        EXPECT_NEAR(practice.right_of_point(practice.ring()), radians(20), radians(10)) << "half way";
        practice.wait(0.1F);

        practice.hands.press(Key::d);
        practice.hands.press(Key::space);
        practice.hands.release(Key::space);
        for (int frame = 0; frame < 40; ++frame) {
            practice.turn(radians(0.2F));
            practice.frame();
            ASSERT_NEAR(practice.right_of_point(practice.ring()), 0, hair);
        }
        EXPECT_TRUE(practice.happened<Jump>());
    }
}

TEST(Controls, RoughlyFacingTheHoopStartsGreenFromFrontAndSide) {
    for (const Vec3& spot : {in_front, at_the_side, Vec3{-5, 0, -6}}) {
        for (const float off : {-12.0F, 0.0F, 12.0F, 35.0F, 120.0F}) {
            Practice practice(spot);
            practice.face_ring(radians(off));
            practice.hands.press(Mouse::right);
            practice.wait(0.4F);
            const AimGrade expected = off > 90 ? AimGrade::away : off > 20 ? AimGrade::near : AimGrade::good;
            EXPECT_EQ(practice.grade(), expected) << off;
            EXPECT_GE(practice.shown().arc_right * off, 0) << off;
        }
    }
}

TEST(Controls, TheMouseAndTheStickSteerTheArcWithinItsLimit) {
    Practice practice(in_front);
    practice.hands.press(Mouse::right);
    practice.wait(0.2F);
    practice.turn(radians(10), radians(20));
    practice.frame();
    EXPECT_GT(practice.shown().arc_right, 0.1F);
    EXPECT_NEAR(practice.shown().arc_long, 2 * practice.shown().arc_right, 0.01F);

    practice.hands.press(Pad::look_left);
    practice.wait(4);
    EXPECT_NEAR(practice.shown().arc_right, -practice.setup().tuning.shot.aim.max_offset, 0.05F);
}

TEST(Controls, LettingGoOfAimCancelsTheShot) {
    Practice practice(in_front);
    practice.hands.press(Mouse::right);
    practice.hands.press(Mouse::left);
    practice.wait(0.3F);
    practice.hands.release(Mouse::right);
    practice.wait(0.3F);
    EXPECT_EQ(practice.me().grip, Grip::dribble);
    practice.hands.release(Mouse::left);
    practice.wait(0.1F);
    EXPECT_FALSE(practice.happened<Shot>());
}

TEST(Controls, LettingGoOfBothButtonsAlmostTogetherShoots) {
    Practice practice(in_front);
    practice.hands.press(Mouse::right);
    practice.hands.press(Mouse::left);
    practice.wait(0.5F);
    practice.hands.release(Mouse::right);
    practice.wait(0.05F);
    practice.hands.release(Mouse::left);
    practice.frame();
    EXPECT_TRUE(practice.happened<Shot>());
}

TEST(Controls, AfterAShotTheViewIsFreeFromWhereItWas) {
    Practice practice(in_front);
    practice.face_ring(radians(10));
    practice.hands.press(Mouse::right);
    practice.hands.press(Mouse::left);
    practice.wait(0.6F);
    const Input locked = practice.shown();
    practice.hands.release(Mouse::left);
    practice.frame();
    ASSERT_TRUE(practice.happened<Shot>());
    practice.turn(radians(5));
    practice.frame();
    EXPECT_NEAR(practice.shown().yaw, locked.yaw - radians(5), hair);
    EXPECT_NEAR(practice.shown().pitch, locked.pitch, hair);
}

TEST(Controls, APassLeavesTheViewAlone) {
    Practice practice(in_front);
    practice.face_ring(radians(70));
    practice.hands.press(Key::left_ctrl);
    practice.hands.press(Mouse::left);
    practice.wait(0.3F);
    practice.hands.release(Mouse::left);
    practice.frame();
    EXPECT_TRUE(practice.happened<Pass>());
    EXPECT_NEAR(practice.right_of_point(practice.ring()), radians(70), hair);
}

TEST(Controls, WithoutTheBallChargeFindsItsCarrierAndACatchStartsNoShot) {
    Practice practice(in_front);
    practice.hand_ball_to(1);
    practice.hands.press(Mouse::left);
    practice.hands.press(Key::left_ctrl);
    practice.wait(0.3F);
    EXPECT_NEAR(practice.right_of_point(practice.state().players[1].position), 0, hair);
    EXPECT_TRUE(practice.happened<Call>());

    practice.hands.release(Key::left_ctrl);
    practice.hand_ball_to(0);
    practice.wait(0.3F);
    EXPECT_EQ(practice.me().grip, Grip::dribble);
    practice.hands.release(Mouse::left);
    practice.hands.press(Mouse::left);
    practice.wait(0.1F);
    EXPECT_FALSE(practice.happened<Shot>());
    EXPECT_GT(practice.me().charge_ticks, 0);
}

TEST(Controls, RunningInWithAJumpAndChargeDunks) {
    Practice practice({0, 0, -5.5F});
    practice.hands.press(Key::w);
    practice.hands.press(Key::space);
    practice.wait(0.6F);
    practice.hands.release(Key::space);
    practice.wait(0.1F);
    practice.hands.press(Mouse::left);
    practice.wait(1.2F);
    EXPECT_TRUE(practice.happened<Dunk>());
    EXPECT_TRUE(practice.happened<Basket>());
}

TEST(Controls, APassPressedJustAfterChargeStillGoesWhereThePlayerFaced) {
    Practice practice(in_front);
    practice.face_ring(radians(70));
    practice.hands.press(Mouse::left);
    practice.wait(0.07F);
    practice.hands.press(Key::left_ctrl);
    practice.wait(0.2F);
    EXPECT_NEAR(practice.right_of_point(practice.ring()), radians(70), hair);
}

TEST(Controls, AJumpOrADashTappedJustBeforeLandingHappensAndAnEarlierOneDoesNot) {
    for (const Key key : {Key::space, Key::left_shift}) {
        for (const float height : {0.03F, 1.0F}) {
            Practice practice(in_front);
            practice.me().grounded = false;
            practice.me().position.y = height;
            practice.hands.press(key);
            practice.hands.release(key);
            practice.wait(0.6F);
            EXPECT_EQ(practice.happened<Jump>() || practice.happened<Dash>(), height < 1) << height;
        }
    }
}

TEST(Controls, AChargePressedOnTheMarksStartsAtTheWhistle) {
    Practice practice(in_front);
    practice.state().phase = Phase::restart;
    practice.state().phase_ticks = to_ticks(0.3F);
    practice.hands.press(Mouse::left);
    practice.wait(0.5F);
    EXPECT_NEAR(to_seconds(practice.me().charge_ticks), 0.2, 0.02);
}

TEST(Controls, AButtonThatCameUpBehindAMenuThrowsNothing) {
    for (const bool aiming : {false, true}) {
        Practice practice(in_front);
        if (aiming) practice.hands.press(Mouse::right);
        practice.hands.press(Mouse::left);
        practice.wait(0.3F);
        practice.hands.release_all(input::Device::desk);
        practice.hands.begin_frame();
        practice.wait(0.3F);
        EXPECT_FALSE(practice.happened<Shot>());
        EXPECT_EQ(practice.me().grip, Grip::dribble);
    }
}

TEST(Controls, AResetFacesThePlayerUpTheCourt) {
    Practice practice(in_front);
    practice.face_ring(radians(150), radians(-40));
    line_up(practice.setup(), practice.state());
    practice.frame(0);
    EXPECT_EQ(practice.shown().yaw, 0);
    EXPECT_EQ(practice.shown().pitch, 0);
}

}  // namespace
}  // namespace recess::hoops
