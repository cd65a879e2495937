#include "physics/contact.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"

namespace recess::physics {
namespace {

constexpr float step_s = 1.0F / 120;
constexpr BallShape shell{.radius = 0.12F, .mass = 0.6F, .inertia = 2.0F / 3};
constexpr Air vacuum{.gravity = 9.81F};

Vec3 random_vector(Random& random, float size) {
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis) vector[axis] = random.spread(size);
    return vector;
}

float kinetic_energy(const Motion& motion) {
    return (dot(motion.velocity, motion.velocity) +
            shell.inertia * square(shell.radius) * dot(motion.spin, motion.spin)) /
           2;
}

TEST(Sweep, FindsTheExactMomentOfTouching) {
    const auto wall = sweep(Box{{5, 0, 0}, {0.01F, 1, 1}}, 0.5F, {0, 0, 0}, {100, 0, 0});
    ASSERT_TRUE(wall);
    EXPECT_NEAR(wall->fraction, 0.0449, 1e-5);
    EXPECT_EQ(wall->normal, Vec3(-1, 0, 0));

    // Falling 0.1 inside the tube's circle, with 0.125 between the centres on touching, it stops 0.075 above.
    const auto ring = sweep(Ring{{}, 0.3F, 0.025F}, 0.1F, {0.2F, 9, 0}, {0.2F, -9, 0});
    ASSERT_TRUE(ring);
    EXPECT_NEAR(ring->position.y, 0.075, 0.003);
    EXPECT_FALSE(sweep(Ring{{}, 0.3F, 0.025F}, 0.1F, {0.17F, 9, 0}, {0.17F, -9, 0}));
}

TEST(Sweep, AgreesWithCheckingEveryMillimetre) {
    const std::array<Shape, 3> shapes{Ring{{}, 0.23F, 0.009F}, Box{{}, {0.9F, 0.5F, 0.005F}},
                                      Capsule{{0, -1, 0}, {0.3F, 1, 0}, 0.02F}};
    Random random;
    int hits = 0;
    for (int i = 0; i < 900; ++i) {
        const Shape& shape = shapes[i % 3];
        const Vec3 from = direction_of(random_vector(random, 1)) * 1.5F;
        const Vec3 to = random_vector(random, 0.8F) - from;
        float least_gap = 9;
        for (int k = 0; k <= 4000; ++k) {
            least_gap = std::min(
                least_gap, separation(shape, mix(from, to, static_cast<float>(k) / 4000)).distance - 0.12F);
        }
        if (std::abs(least_gap) < 0.001F) continue;
        ASSERT_EQ(sweep(shape, 0.12F, from, to).has_value(), least_gap < 0) << i;
        hits += static_cast<int>(least_gap < 0);
    }
    EXPECT_GT(hits, 300);
}

TEST(Bounce, NeverAddsEnergy) {
    Random random;
    for (int i = 0; i < 5000; ++i) {
        Motion motion{.velocity = random_vector(random, 20)};
        motion.spin = random_vector(random, 80);
        const float before = kinetic_energy(motion);
        const Material material{random.unit(), random.unit()};
        bounce(shell, material, direction_of(random_vector(random, 1)), motion);
        ASSERT_LE(kinetic_energy(motion), before * 1.00001F);
    }
}

TEST(Advance, EachBounceKeepsRestitutionSquaredOfItsHeight) {
    const std::array floor{Obstacle{Ground{}, {0.8F, 0.6F}}};
    Motion motion{.position = up * (2 + shell.radius)};
    for (const float expected : {2 * 0.64F, 2 * 0.64F * 0.64F}) {
        while (!advance(shell, vacuum, floor, motion, step_s)) continue;
        while (motion.velocity.y > 0) advance(shell, vacuum, floor, motion, step_s);
        EXPECT_NEAR(motion.position.y - shell.radius, expected, 0.003);
    }
}

// Angular momentum about the point of contact is kept, so v = v₀ ÷ (1 + 2/3), reached after 2v₀ ÷ (5μg) =
// 0.68 s.
TEST(Advance, ASlidingShellEndsUpRollingAtThreeFifthsOfItsSpeed) {
    const std::array floor{Obstacle{Ground{}, {0.8F, 0.3F}}};
    Motion motion{.position = up * shell.radius, .velocity = {5, 0, 0}};
    for (int tick = 0; tick < 60; ++tick) advance(shell, vacuum, floor, motion, step_s);
    EXPECT_NEAR(motion.velocity.x, 5 - 0.3 * 9.81 * 0.5, 0.01);
    for (int tick = 0; tick < 60; ++tick) advance(shell, vacuum, floor, motion, step_s);
    EXPECT_NEAR(motion.velocity.x, 3, 0.01);
    EXPECT_NEAR(motion.spin.z * shell.radius, -3, 0.01);
    EXPECT_NEAR(motion.position.y, shell.radius, 1e-4);
}

TEST(Advance, ABallWedgedBetweenTwoBarsIsStill) {
    const std::array bars{Obstacle{Capsule{{-0.11F, 0, -1}, {-0.11F, 0, 1}, 0.01F}, {0.5F, 0.5F}},
                          Obstacle{Capsule{{0.11F, 0, -1}, {0.11F, 0, 1}, 0.01F}, {0.5F, 0.5F}}};
    Motion motion{.position = {0.01F, 0.1F, 0}};
    for (int tick = 0; tick < 600; ++tick) advance(shell, vacuum, bars, motion, step_s);
    EXPECT_NEAR(motion.position.y, std::sqrt(square(0.13F) - square(0.11F)), 0.002);
    EXPECT_LT(length(motion.velocity), 0.1);
}

TEST(Solvers, LandWithinAFewMillimetresInThickAir) {
    const Air air = air_for({.radius = 0.15F, .mass = 0.94F, .drag = 0.54F, .lift = 0.77F}, 9.81F, 1.2F);
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Vec3 from = flat(random_vector(random, 14)) + up * 2.0F;
        const Vec3 target = up * 3.0F;
        const Vec3 spin = right_of(direction_of(flat(target - from))) * 12.0F;
        const Vec3 arc = solve_arc(air, from, spin, target, 0.5F + length(from) / 4, step_s);
        ASSERT_LT(length(descend_to(air, {from, arc, spin}, 3, step_s).motion.position - target), 0.005);

        Motion thrown{from, solve_throw(air, from, target, 120, step_s)};
        for (int tick = 0; tick < 120; ++tick) fly(air, thrown, step_s);
        ASSERT_LT(length(thrown.position - target), 0.005);
    }
}

}  // namespace
}  // namespace recess::physics
