#include "core/math.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"

namespace recess {
namespace {

TEST(Math, SineAndCosineMatchTheCLibrary) {
    for (int i = -7000; i <= 7000; ++i) {
        const float angle = static_cast<float>(i) * 0.001F;
        ASSERT_NEAR(sine(angle), std::sin(static_cast<double>(angle)), 1e-6) << angle;
        ASSERT_NEAR(cosine(angle), std::cos(static_cast<double>(angle)), 1e-6) << angle;
    }
}

TEST(Math, ArctangentMatchesTheCLibraryInEveryQuadrant) {
    Random random;
    for (int i = 0; i < 20000; ++i) {
        const float x = random.spread(30);
        const float y = random.spread(30);
        ASSERT_NEAR(arctangent(y, x), std::atan2(static_cast<double>(y), static_cast<double>(x)), 2e-6);
    }
    EXPECT_EQ(arctangent(0, 0), 0);
    EXPECT_FLOAT_EQ(arctangent(0, -1), pi);
}

TEST(Math, RightIsForwardCrossUp) {
    for (const float yaw : {0.0F, 1.0F, -2.5F}) {
        EXPECT_LT(length(right_of(heading(yaw)) - cross(heading(yaw), up)), 1e-6);
        EXPECT_NEAR(yaw_of(look_direction(yaw, 0.4F)), yaw, 1e-5);
        EXPECT_NEAR(pitch_of(look_direction(yaw, 0.4F)), 0.4, 1e-5);
    }
}

TEST(Random, IsUniformByChiSquared) {
    Random random = Random::stream(1, 0);
    std::array<int, 20> bins{};
    for (int i = 0; i < 100000; ++i) ++bins.at(random.below(20));
    double chi_squared = 0;
    for (const int count : bins) chi_squared += std::pow(count - 5000, 2) / 5000;
    EXPECT_LT(chi_squared, 43.8);  // The 99.9th percentile for 19 degrees of freedom.
}

TEST(Random, BellHasItsDeviationAndStreamsAreUnrelated) {
    Random first = Random::stream(7, 0);
    Random second = Random::stream(7, 1);
    double squares = 0;
    double products = 0;
    for (int i = 0; i < 50000; ++i) {
        const float draw = first.bell(2);
        squares += draw * draw;
        products += draw * second.bell(2);
    }
    EXPECT_NEAR(std::sqrt(squares / 50000), 2, 0.03);
    EXPECT_NEAR(products / squares, 0, 0.02);
}

}  // namespace
}  // namespace recess
