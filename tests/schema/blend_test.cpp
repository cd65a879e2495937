#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "tests/schema/arena.hpp"

namespace arena {
namespace {

template <class T>
T blended(const T& a, const T& b, double t) {
    T out;
    schema::of<T>().blend(&a, &b, t, &out);
    return out;
}

State with_fighters(const Fighter& fighter) {
    return {.fighters = {fighter, fighter}};
}

TEST(Blend, MovesFloatsAndHoldsTheRest) {
    const State a = with_fighters({.position = {0, 1, 0}, .lives = 3});
    const State b = with_fighters({.position = {4, 1, 0}, .lives = 1, .grounded = false});
    const Fighter between = blended(a, b, 0.75).fighters[0];
    EXPECT_EQ(between.position.x, 3);
    EXPECT_EQ(between.position.y, 1);
    EXPECT_EQ(between.lives, 3);
    EXPECT_TRUE(between.grounded);
    EXPECT_EQ(blended(a, b, 1).fighters[0].lives, 1);
    EXPECT_EQ(blended(a, b, -1).fighters[0].position.x, 0);
}

TEST(Blend, TurnsAnglesTheShortWay) {
    EXPECT_FLOAT_EQ(blended(Fighter{.yaw = 3}, Fighter{.yaw = -3}, 0.5).yaw, std::numbers::pi_v<float>);
}

TEST(Blend, StopsAtACutOrATeleportForThatStructOnly) {
    const State a = with_fighters({});
    State respawned = with_fighters({.position = {2, 0, 0}, .yaw = 1});
    State teleported = respawned;
    respawned.fighters[0].respawns = 1;
    teleported.fighters[0].position = {4, 4, 0};
    for (const State& b : {respawned, teleported}) {
        const State between = blended(a, b, 0.5);
        EXPECT_EQ(between.fighters[0].position.x, 0);
        EXPECT_EQ(between.fighters[0].yaw, 0);
        EXPECT_EQ(between.fighters[1].position.x, 1);
    }
}

TEST(Blend, FollowsEntitiesByIdAsTheyComeAndGo) {
    const State a{.rockets = {{1, {10, 0, 0}}, {2, {20, 0, 0}, 1}}};
    const State b{.rockets = {{2, {22, 0, 0}, 0}, {3, {30, 0, 0}}, {4, {40, 0, 0}}}};
    const State between = blended(a, b, 0.5);
    ASSERT_EQ(between.rockets.size(), 2U);
    EXPECT_EQ(between.rockets[0].position.x, 10);
    EXPECT_EQ(between.rockets[1].position.x, 21);
    EXPECT_EQ(between.rockets[1].fuel, 1);
}

TEST(Blend, HoldsAListWithoutIdsWhenItsLengthChanges) {
    using Heights = schema::List<float, 3>;
    EXPECT_EQ(blended(Heights{0, 2}, Heights{2, 4}, 0.5), (Heights{1, 3}));
    EXPECT_EQ(blended(Heights{0, 2}, Heights{4}, 0.5), (Heights{0, 2}));
}

struct Ship {
    std::array<float, 4> facing{};
};

void describe(schema::Table<Ship>& t) {
    t.add("facing", &Ship::facing, {.blend = schema::Blend::rotation});
}

TEST(Blend, TurnsQuaternionsTheShortWay) {
    const Ship between = blended(Ship{{1, 0, 0, 0}}, Ship{{-std::cos(0.6F), -std::sin(0.6F), 0, 0}}, 0.5);
    EXPECT_NEAR(between.facing[0], std::cos(0.3), 1e-6);
    EXPECT_NEAR(between.facing[1], std::sin(0.3), 1e-6);
}

}  // namespace
}  // namespace arena
