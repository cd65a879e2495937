#include "gaze/filter.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <limits>
#include <random>

namespace recess::gaze {
namespace {

/// A made-up eye, whose true position is known, seen by a noisy tracker at each rate.
class FilterAtRate : public testing::TestWithParam<int> {
protected:
    static constexpr float noise = 0.008F;

    struct Errors {
        float miss = 0;  ///< Root mean square, from the truth.
        float step = 0;  ///< Root mean square, between samples.
    };

    Errors follow(float seconds, const std::function<Vec2(float)>& truth) {
        const int count = std::max(1, static_cast<int>(seconds * static_cast<float>(GetParam())));
        Errors sums;
        for (int i = 1; i <= count; ++i) {
            const Vec2 eye = truth(static_cast<float>(i) / static_cast<float>(GetParam()));
            const Vec2 before = filter_.point();
            add(eye + Vec2{scatter_(random_), scatter_(random_)});
            sums.miss += square(distance(filter_.point(), eye));
            sums.step += square(distance(filter_.point(), before));
        }
        return {std::sqrt(sums.miss / static_cast<float>(count)),
                std::sqrt(sums.step / static_cast<float>(count))};
    }

    Errors fixate(float seconds, Vec2 at) {
        return follow(seconds, [at](float) { return at; });
    }

    bool add(Vec2 point, float confidence = 1) {
        return filter_.add({time_s_ += 1.0 / GetParam(), point, confidence});
    }

    Filter filter_;
    double time_s_ = -1000;
    std::mt19937 random_{1};
    std::normal_distribution<float> scatter_{0, noise};
};

// A raw sample misses by 1.4 times the noise, and steps by twice it.

TEST_P(FilterAtRate, AFixationIsSteady) {
    fixate(0.5F, {0.3F, 0.6F});
    const Errors errors = fixate(10, {0.3F, 0.6F});
    EXPECT_LT(errors.miss, 0.75F * noise);
    EXPECT_LT(errors.step, 0.3F * noise);
}

TEST_P(FilterAtRate, TheAimHasLandedWithin40MillisecondsOfAJump) {
    fixate(0.5F, {0.5F, 0.5F});
    for (const Vec2 target : {Vec2{0.9F, 0.1F}, Vec2{0.8F, 0.1F}, Vec2{0.1F, 0.9F}, Vec2{0.1F, 0.8F}}) {
        fixate(0.04F, target);
        EXPECT_LT(distance(filter_.point(), target), 3.5F * noise);
        fixate(0.4F, target);
    }
}

TEST_P(FilterAtRate, APursuitIsFollowedMoreCloselyThanByTheRawSamples) {
    fixate(0.5F, {0.5F, 0.5F});
    const auto pacing = [](float time_s) { return Vec2{0.5F + 0.1F * std::sin(time_s), 0.5F}; };
    EXPECT_LT(follow(10, pacing).miss, 1.4F * noise);
}

TEST_P(FilterAtRate, BlinksLooksAwayAndNonsenseLeaveTheAimWhereItIs) {
    EXPECT_FALSE(add({0.9F, 0.9F}, 0.59F));
    EXPECT_EQ(filter_.point(), Vec2(0.5F));
    fixate(1, {0.3F, 0.6F});
    const Vec2 aim = filter_.point();
    for (int i = 0; i < 10; ++i) {
        EXPECT_FALSE(add({0.4F, 0.9F}, 0.2F) || add({1.4F, 0.5F}) ||
                     add({std::numeric_limits<float>::quiet_NaN(), 0.5F}));
    }
    EXPECT_EQ(filter_.point(), aim);
    EXPECT_LT(fixate(0.2F, {0.3F, 0.6F}).miss, 1.4F * noise);
}

TEST_P(FilterAtRate, AClockThatStallsOrJumpsDoesNotThrowTheAim) {
    fixate(1, {0.3F, 0.6F});
    for (const double jump_s : {-1.0 / GetParam(), -0.05, -1e6, 1e9}) {
        time_s_ += jump_s;
        EXPECT_LT(fixate(0.3F, {0.3F, 0.6F}).miss, 1.4F * noise);
    }
}

INSTANTIATE_TEST_SUITE_P(Hertz, FilterAtRate, testing::Values(30, 60, 125, 240, 500));

TEST(Filter, OneWildSampleIsNotASaccade) {
    Filter filter;
    for (int i = 0; i < 100; ++i) {
        filter.add({i / 125.0, i == 50 ? Vec2{0.9F} : Vec2{0.2F}, 1});
        EXPECT_LT(distance(filter.point(), Vec2{0.2F}), 1e-4F);
    }
}

}  // namespace
}  // namespace recess::gaze
