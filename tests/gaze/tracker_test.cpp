#include "gaze/tracker.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "gaze/sitting.hpp"
#include "tests/gaze/fake_source.hpp"

namespace recess::gaze {
namespace {

class TrackerTest : public testing::Test {
protected:
    static constexpr float frame_s = 1.0F / 60;

    /// With a sample in each frame, unless there is no `point`.
    void run(float seconds, std::optional<Vec2> point, float confidence = 1) {
        for (int frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
            now_s_ += double{frame_s};
            if (point) next_.samples.push_back({now_s_ + clock_ahead_s_, *point, confidence});
            tracker_.update(now_s_, placement_, {});
        }
    }

    /// `reported` says what the tracker makes of a look at a point of the screen, for each target.
    std::optional<Fit> calibrate(const std::function<std::optional<Vec2>(Vec2, std::size_t)>& reported) {
        std::mt19937 random(1);
        std::normal_distribution<float> scatter(0, 0.008F);
        Sitting sitting = Sitting::nine_targets();
        while (!sitting.finished()) {
            const std::optional<Vec2> point =
                reported(placement_.to_screen(sitting.target()), sitting.index());
            run(frame_s, point.value_or(Vec2{}) + Vec2{scatter(random), scatter(random)}, point ? 1 : 0);
            sitting.update(tracker_, frame_s);
        }
        return fit_calibration(sitting.sightings(), {1, 1});
    }

    static Vec2 skewed(Vec2 at) { return {0.06F + 0.9F * at.x + 0.1F * at.y, 1.05F - 1.1F * at.y}; }

    Report next_{Link::open};
    Tracker tracker_{Origin::usual(Kind::open_gaze), std::make_unique<FakeSource>(next_)};
    Placement placement_;
    double now_s_ = 0;
    double clock_ahead_s_ = -777;
};

TEST_F(TrackerTest, ItIsLostUntilSeenAndHoldsTheAimThroughABlinkAndAfterALoss) {
    run(0.1F, std::nullopt);
    EXPECT_TRUE(tracker_.lost());
    run(0.5F, Vec2{0.2F, 0.7F});
    run(0.4F, Vec2{0.9F}, 0);
    EXPECT_FALSE(tracker_.lost());
    run(0.4F, Vec2{1.5F, 0.5F});
    EXPECT_TRUE(tracker_.lost());
    EXPECT_EQ(tracker_.point(), Vec2(0.2F, 0.7F));
}

TEST_F(TrackerTest, ScreenGazeFollowsTheWindowAndAPupilSurfaceIsTheWindow) {
    placement_ = {{0.5F, 0.25F}, {0.5F, 0.5F}};
    run(0.5F, Vec2{0.625F, 0.5F});
    EXPECT_LT(distance(tracker_.point(), Vec2{0.25F, 0.5F}), 1e-3F);
    placement_.corner = {0.25F, 0.125F};
    run(0.5F, Vec2{0.625F, 0.5F});
    EXPECT_LT(distance(tracker_.point(), Vec2{0.75F, 0.75F}), 1e-3F);

    tracker_ = Tracker(Origin::usual(Kind::pupil), std::make_unique<FakeSource>(next_));
    run(0.5F, Vec2{0.625F, 0.5F});
    EXPECT_EQ(tracker_.point(), Vec2(0.625F, 0.5F));
}

TEST_F(TrackerTest, ABacklogIsDroppedButAClockThatWasSetIsFollowed) {
    run(1, Vec2{0.2F});
    run(2, std::nullopt);
    for (int i = 0; i < 30; ++i)
        next_.samples.push_back({1 + clock_ahead_s_ + i * double{frame_s}, Vec2{0.9F}, 1});
    run(0.1F, std::nullopt);
    EXPECT_TRUE(tracker_.lost());
    EXPECT_EQ(tracker_.point(), Vec2(0.2F));

    float x = 0.2F;
    for (const double jump_s : {0.0, -500.0, 1e6, -0.26}) {
        clock_ahead_s_ += jump_s;
        run(0.4F, Vec2{x += 0.15F});
        EXPECT_NEAR(tracker_.point().x, x, 1e-3F);
    }
}

TEST_F(TrackerTest, NineTargetsUndoOffsetSkewAndMirroringWhereverTheWindowThenGoes) {
    placement_ = {{0.1F, 0.2F}, {0.7F, 0.7F}};
    const std::optional<Fit> fit = calibrate([](Vec2 at, std::size_t) { return skewed(at); });
    ASSERT_TRUE(fit);
    EXPECT_EQ(fit->targets, 9);
    EXPECT_LT(fit->error, 0.005F);
    EXPECT_GT(fit->error_before, 0.1F);

    tracker_.calibration = fit->calibration;
    placement_ = {};
    run(0.5F, skewed({0.85F, 0.3F}));
    EXPECT_LT(distance(tracker_.point(), Vec2{0.85F, 0.3F}), 0.006F);

    const Vec2 slip{0.05F, -0.04F};
    tracker_.recentre({skewed(Vec2{0.5F}) + slip, Vec2{0.5F}});
    run(0.5F, skewed({0.3F, 0.6F}) + slip);
    EXPECT_LT(distance(tracker_.point(), Vec2{0.3F, 0.6F}), 0.006F);
}

TEST_F(TrackerTest, TargetsThatWereMissedOrNotSeenAreLeftOut) {
    const std::optional<Fit> fit = calibrate([](Vec2 at, std::size_t target) -> std::optional<Vec2> {
        if (target == 2) return std::nullopt;
        return skewed(target == 5 ? Vec2{0.4F} : at);
    });
    ASSERT_TRUE(fit);
    EXPECT_EQ(fit->targets, 7);
    EXPECT_LT(distance(fit->calibration(skewed({0.8F, 0.8F})), Vec2{0.8F}), 0.006F);
}

TEST_F(TrackerTest, ThereIsNoCalibrationFromAStareShutEyesOrLooksElsewhere) {
    EXPECT_FALSE(calibrate([](Vec2, std::size_t) { return Vec2{0.5F}; }));
    EXPECT_FALSE(
        calibrate([](Vec2 at, std::size_t target) { return target < 5 ? std::optional(at) : std::nullopt; }));
    EXPECT_FALSE(calibrate(
        [](Vec2, std::size_t target) { return Vec2(target * 37 % 10, target * target % 7) / 10.0F; }));
}

}  // namespace
}  // namespace recess::gaze
