#include "gfx/sdf/surface.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <utility>

namespace recess::gfx::sdf {
namespace {

constexpr Sphere meshed_ball{{0.1F, -0.2F, 0.3F}, 0.25F};
constexpr Bounds round_ball{{-0.2F, -0.5F, 0}, {0.4F, 0.1F, 0.6F}};
constexpr float ball_volume = 4 * pi / 3 * 0.25F * 0.25F * 0.25F;

/// By the divergence theorem; negative if the triangles face in.
float volume_of(const Surface& surface) {
    float volume = 0;
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return surface.points[surface.indices[i + k]]; };
        volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

/// Each edge is run along once in each direction.
bool is_closed(const Surface& surface) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
        ++uses[{surface.indices[i], surface.indices[i - i % 3 + (i + 1) % 3]}];
    }
    return std::ranges::all_of(uses, [&](const auto& edge) {
        return edge.second == 1 && uses.contains({edge.first.second, edge.first.first});
    });
}

/// V − E + F, for a closed surface, in which E is 3F/2.
int euler_characteristic(const Surface& surface) {
    return static_cast<int>(surface.points.size()) - static_cast<int>(surface.triangle_count()) / 2;
}

TEST(SurfaceNets, MakeAClosedSphereOfTheRightVolume) {
    const Surface surface = mesh(meshed_ball, round_ball, 0.02F);
    EXPECT_TRUE(is_closed(surface));
    EXPECT_EQ(euler_characteristic(surface), 2);
    EXPECT_NEAR(volume_of(surface), ball_volume, 0.01F * ball_volume);
}

TEST(SurfaceNets, KeepTheHoleOfATorus) {
    const Torus torus{meshed_ball.center, direction_of({1, 2, 3}), 0.2F, 0.06F};
    const Surface surface = mesh(torus, round_ball, 0.012F);
    const float by_pappus = 2 * pi * torus.radius * pi * square(torus.thickness);
    EXPECT_TRUE(is_closed(surface));
    EXPECT_EQ(euler_characteristic(surface), 0);
    EXPECT_NEAR(volume_of(surface), by_pappus, 0.02F * by_pappus);
}

TEST(SurfaceNets, SkipEmptySpace) {
    int samples = 0;
    const auto counted = [&](const Vec3& p) {
        ++samples;
        return meshed_ball(p);
    };
    const Surface surface = mesh(counted, {Vec3(-1), Vec3(1)}, 0.02F);
    EXPECT_TRUE(is_closed(surface));
    EXPECT_LT(samples, 100 * 100 * 100 / 20);
}

TEST(SurfaceNets, MakeNothingOfNothing) {
    const Surface surface = mesh([](const Vec3&) { return nowhere; }, round_ball, 0.05F);
    EXPECT_EQ(simplify(surface, 10).triangle_count(), 0U);
}

TEST(Simplify, MeetsItsBudgetAndTheLostVolumeCanBeRestored) {
    Surface surface = simplify(mesh(meshed_ball, round_ball, 0.02F), 100);
    EXPECT_LE(surface.triangle_count(), 100U);
    EXPECT_TRUE(is_closed(surface));
    EXPECT_LT(volume_of(surface), 0.92F * ball_volume);
    restore_volume(surface, meshed_ball);
    EXPECT_NEAR(volume_of(surface), ball_volume, 0.02F * ball_volume);
}

TEST(Wrap, KeepsTheVolumeOfACylinderWithFewSides) {
    constexpr float radius = 0.05F;
    const auto cylinder = [](const Vec3& p) { return std::max(length(flat(p)) - radius, slab(p.y, 0, 1)); };
    constexpr std::array rings{-1e-4F, 1e-4F, 0.5F, 1 - 1e-4F, 1 + 1e-4F};
    constexpr float volume = pi * square(radius);
    EXPECT_NEAR(volume_of(wrap(cylinder, {{}, up, 0.1F}, rings, 6)), volume, 0.01F * volume);
}

TEST(Shading, NormalsOfASphereAreItsRadii) {
    const Vec3 outward = direction_of({1, -2, 2});
    const Vec3 normal = normal_at(meshed_ball, meshed_ball.center + outward * meshed_ball.radius, 0.001F);
    EXPECT_NEAR(length(normal - outward), 0, 0.005F);
}

TEST(Shading, AFloorDarkensOnlyNearAWall) {
    const auto room = [](const Vec3& p) { return std::min(p.y, p.x); };
    EXPECT_FLOAT_EQ(openness_at(room, {0.2F, 0, 0}, up, 0.1F), 1);
    EXPECT_LT(openness_at(room, {0.04F, 0, 0}, up, 0.1F), 0.9F);
    EXPECT_LT(openness_at(room, {0.002F, 0, 0}, up, 0.1F), 0.1F);
}

TEST(Shapes, AProfilePassesThroughItsValues) {
    constexpr std::array values{1.0F, 3.0F, 2.0F, 2.5F, 0.5F};
    for (std::size_t i = 0; i < values.size(); ++i) {
        EXPECT_NEAR(profile(values, static_cast<float>(i) / 4), values[i], 1e-5F);
    }
}

}  // namespace
}  // namespace recess::gfx::sdf
