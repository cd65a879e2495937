#include "view/animation/mannequin.hpp"

#include <gtest/gtest.h>

#include "gfx/people/stock.hpp"
#include "tests/view/animation/motion_checks.hpp"

namespace recess::view {
namespace {

constexpr float frame_s = 1.0F / 120;
constexpr Vec3 far_ahead{0, 1.6F, 9};

TEST(Spring, FollowsItsEquationAtAnyFrameRate) {
    constexpr Springiness springiness{.hertz = 3, .damping = 0.4F};
    const double natural = 2 * pi * springiness.hertz;
    double value = 0;
    double velocity = 0;
    for (int step = 0; step < 300'000; ++step) {
        velocity += (natural * natural * (1 - value) - 2 * springiness.damping * natural * velocity) * 1e-6;
        value += velocity * 1e-6;
    }
    for (const int frames : {1, 9, 72}) {
        Spring<float> spring;
        for (int frame = 0; frame < frames; ++frame)
            spring.follow(1, springiness, 0.3F / static_cast<float>(frames));
        EXPECT_NEAR(spring.value, value, 1e-3);
    }
}

TEST(Mannequin, GoesFromAnyEmoteToAnyOtherWithoutAPop) {
    constexpr int emote_count = static_cast<int>(Emote::hands_on_head) + 1;
    for (int first = 0; first < emote_count; ++first) {
        Mannequin mannequin(gfx::stock_proportions(first), first);
        PopMeter meter;
        for (int turn = 0; turn < 2 * emote_count; ++turn) {
            const int emote = turn % 2 == 0 ? first : turn / 2;
            mannequin.perform(static_cast<Emote>(emote));
            for (int frame = 0; frame < 100; ++frame) {
                mannequin.update({}, far_ahead, frame_s);
                const PopMeter::Pop pop = meter.see(mannequin.figure().pose, {});
                ASSERT_LT(pop.metres, 0.05F) << "bone " << pop.bone << " in emote " << emote << " after "
                                             << first << " frame " << frame;
            }
        }
    }
}

TEST(Mannequin, StepsRoundWhenTurnedOnTheSpot) {
    Mannequin mannequin(gfx::stock_proportions(3), 0);
    SlideMeter meter;
    int steps = 0;
    for (int frame = 0; frame < 720; ++frame) {
        mannequin.update({.yaw = wrap_angle(2 * frame_s * static_cast<float>(frame))}, far_ahead, frame_s);
        if (const auto slide = meter.see(mannequin.figure().pose[skeleton::left_foot])) {
            EXPECT_LT(*slide, 0.02F);
            ++steps;
        }
    }
    EXPECT_GT(steps, 8);
}

TEST(Mannequin, BlinksAndTurnsItsHeadToWhatItWatches) {
    Mannequin mannequin(gfx::stock_proportions(0), 0);
    int blinks = 0;
    for (int frame = 0; frame < 1200; ++frame) {
        const bool was_open = mannequin.figure().face.lids < 0.95F;
        mannequin.update({}, {5, 1.6F, 5}, frame_s);
        if (was_open && mannequin.figure().face.lids >= 0.95F) ++blinks;
    }
    EXPECT_GE(blinks, 2);
    EXPECT_LE(blinks, 9);
    EXPECT_NEAR(yaw_of(mannequin.figure().pose[skeleton::head].rotation * Vec3{0, 0, 1}), radians(32),
                radians(8));
    EXPECT_GT(mannequin.figure().face.gaze.x, 0.2F);
}

TEST(Mannequin, LetsHairFallForwardFromABowedHead) {
    Mannequin mannequin(gfx::stock_proportions(1), 0);
    mannequin.perform(Emote::slump);
    for (int frame = 0; frame < 240; ++frame) mannequin.update({}, far_ahead, frame_s);
    EXPECT_GT(mannequin.figure().hair_sway.z, 0.03F);
    EXPECT_LT(mannequin.figure().hair_sway.y, 0);
}

TEST(Mannequin, TrailsHairAndClothBehindARun) {
    constexpr Vec3 velocity{0, 0, 6};
    Mannequin mannequin(gfx::stock_proportions(1), 0);
    for (int frame = 0; frame < 120; ++frame) {
        mannequin.update({velocity * (frame_s * static_cast<float>(frame)), velocity}, far_ahead, frame_s);
    }
    EXPECT_LT(mannequin.figure().hair_sway.z, -0.04F);
    EXPECT_LT(mannequin.figure().cloth_sway.z, -0.02F);
}

}  // namespace
}  // namespace recess::view
