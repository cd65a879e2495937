#include "gfx/model/quad_mesh.hpp"

#include <gtest/gtest.h>

#include <set>

namespace recess::gfx {
namespace {

float volume_inside(const QuadMesh& mesh) {
    float volume = 0;
    for (std::size_t face = 0; face < mesh.faces.size(); ++face)
        volume += dot(mesh.center_of(face), mesh.area_of(face)) / 3;
    return volume;
}

/// Each edge is walked once each way, and V − E + F is a sphere's.
void expect_watertight(const QuadMesh& mesh) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const QuadMesh::Quad& face : mesh.faces) {
        for (int side = 0; side < 4; ++side)
            EXPECT_TRUE(edges.emplace(face[side], face[(side + 1) % 4]).second);
    }
    for (const auto& [from, to] : edges) EXPECT_TRUE(edges.contains({to, from}));
    EXPECT_EQ(mesh.points.size() + mesh.faces.size() - edges.size() / 2, 2U);
}

TEST(QuadMesh, ExtrusionAddsAPrismOrAFrustum) {
    QuadMesh mesh = QuadMesh::box({}, Vec3(1));
    const std::size_t walls = mesh.extrude(QuadMesh::top, up * 3.0F);
    EXPECT_FLOAT_EQ(volume_inside(mesh), 8 + 4 * 3);

    // h (A + √(AB) + B) / 3, from a wall of 2 by 3 to one half that size.
    mesh.extrude(mesh.wall_facing(walls, {1, 0, 0}), {2, 0, 0}, 0.5F);
    EXPECT_NEAR(volume_inside(mesh), 20 + 2 * (6 + 3 + 1.5F) / 3, 1e-4);
    expect_watertight(mesh);
    expect_watertight(mesh.subdivided(2));
}

TEST(QuadMesh, ASubdividedCubeHasCatmullAndClarksPoints) {
    const QuadMesh once = QuadMesh::box({}, Vec3(1)).subdivided();
    ASSERT_EQ(once.points.size(), 26U);
    for (const Vec3& point : once.points) {
        // By how many of its coordinates are not 0: a face's point, an edge's or a corner.
        constexpr std::array<float, 4> expected{0, 1, 3.0F / 4, 5.0F / 9};
        const Vec3 used = glm::step(Vec3(0.01F), glm::abs(point));
        EXPECT_LT(length(glm::abs(point) - used * expected[static_cast<int>(dot(used, used))]), 1e-6F);
    }
}

TEST(QuadMesh, ACubesCornerTendsToItsLimitPoint) {
    // (n² P + 4 Σ neighbours + Σ opposites) / (n (n + 5)) is (9 + 4 − 1) / 24 along each axis.
    EXPECT_LT(length(QuadMesh::box({}, Vec3(1)).subdivided(5).points[7] - Vec3(0.5F)), 1e-3F);
}

TEST(QuadMesh, AnOpenBorderTendsToACubicBSpline) {
    QuadMesh cup = QuadMesh::box({}, Vec3(1));
    cup.faces.erase(cup.faces.begin() + QuadMesh::top);
    // (previous + 4 P + next) / 6.
    EXPECT_LT(length(cup.subdivided(5).points[7] - Vec3(2.0F / 3, 1, 2.0F / 3)), 1e-3F);
}

TEST(QuadMesh, MirroringWeldsTheHalves) {
    QuadMesh half = QuadMesh::box({1, 0, 0}, Vec3(1));
    half.extrude(QuadMesh::plus_x, {1, 0, 0});
    half.mirror();
    EXPECT_FLOAT_EQ(volume_inside(half), 24);
    expect_watertight(half);
}

}  // namespace
}  // namespace recess::gfx
