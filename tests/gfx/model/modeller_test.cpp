#include "gfx/model/modeller.hpp"

#include <gtest/gtest.h>

#include "tests/gfx/model/measures.hpp"

namespace recess::gfx {
namespace {

constexpr float major_radius = 2;
constexpr float minor_radius = 0.5F;
constexpr float torus_area = 4 * pi * pi * major_radius * minor_radius;
constexpr float torus_volume = 2 * pi * pi * major_radius * minor_radius * minor_radius;

TEST(Modeller, ALatheObeysPappus) {
    std::vector<Vec2> profile;
    for (int step = 0; step <= 64; ++step) {
        const float angle = 2 * pi * fraction(step, 64);
        profile.emplace_back(major_radius + minor_radius * cosine(angle), minor_radius * sine(angle));
    }
    Model model;
    Modeller(model).lathe({}, profile, {}, 64);
    EXPECT_NEAR(measure(model).area / torus_area, 1, 0.005);
    EXPECT_NEAR(measure(model).volume / torus_volume, 1, 0.005);
}

TEST(Modeller, AParametricSphereHasItsAreaVolumeAndNormals) {
    Model model;
    Modeller(model).surface(
        {64, 32}, [](Vec2 uv) { return look_direction(2 * pi * uv.x, pi * (uv.y - 0.5F)) * 3.0F; }, {});
    EXPECT_NEAR(measure(model).area / (4 * pi * 9), 1, 0.005);
    EXPECT_NEAR(measure(model).volume / (4 * pi * 9), 1, 0.005);
    for (const ModelVertex& vertex : model.vertices)
        EXPECT_GT(dot(vertex.normal, vertex.position / 3.0F), 0.999F);
}

TEST(Modeller, AMitredSweepHoldsItsSectionTimesItsLength) {
    const Path frame{{3, 0, 2}, {-3, 0, 2}, {-3, 0, -2}, {3, 0, -2}, {3, 0, 2}};
    Model model;
    Modeller(model).sweep(frame, {{0.5F, 0}, {0.5F, 2}, {-0.5F, 2}, {-0.5F, 0}, {0.5F, 0}}, {});
    EXPECT_NEAR(measure(model).volume, 20 * 2, 1e-3);
    EXPECT_NEAR(measure(model).area, 20 * 6, 1e-3);
}

TEST(Modeller, ATubeRoundACircleIsATorusOfTwelveSides) {
    Model model;
    Modeller(model).tube(circle({}, major_radius, 96), minor_radius, {});
    const float share_of_disc = 12 * std::sin(2 * pi / 12) / (2 * pi);
    EXPECT_NEAR(measure(model).volume / torus_volume, share_of_disc, 0.002);
}

TEST(Modeller, ABevelCutsPrismsAndCornersFromABox) {
    constexpr float bevel = 0.25F;
    constexpr Vec3 inner = Vec3(2 - 2 * bevel, 4 - 2 * bevel, 6 - 2 * bevel);
    Model model;
    Modeller(model).at({5, 6, 7}, 1).scaled(2).box({}, {1, 2, 3}, {}, bevel);
    const float slabs = 2 * bevel * (inner.x * inner.y + inner.y * inner.z + inner.z * inner.x);
    const float prisms = 2 * square(bevel) * (inner.x + inner.y + inner.z);
    const float corners = 8 * bevel * bevel * bevel / 6;
    EXPECT_NEAR(measure(model).volume, 8 * (inner.x * inner.y * inner.z + slabs + prisms + corners), 0.01);
}

}  // namespace
}  // namespace recess::gfx
