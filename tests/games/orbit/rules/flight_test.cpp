#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "games/orbit/rules/forecast.hpp"
#include "tests/games/orbit/arena.hpp"

namespace recess::orbit {
namespace {

using test::Arena;

TEST(OrbitFlight, ACircularOrbitKeepsItsRadiusForAHundredTurnsOfKeplersPeriod) {
    const double gm = 62.0 * 42 * 42;
    for (const double radius : {55.0, 120.0}) {
        Arena arena = Arena::lone_planet(1, 42, 62);
        arena.put(0, {radius, 0, 0}, {0, 0.6 * std::sqrt(gm / radius), 0.8 * std::sqrt(gm / radius)});
        const Ship& ship = arena.state.ships[0];
        double worst = 0;
        for (int turns = 0; turns < 100;) {
            const float before = ship.position.z;
            arena.run(1);
            ASSERT_TRUE(ship.flying);
            worst = std::max(worst, std::abs(length(ship.position) / radius - 1));
            turns += before < 0 && ship.position.z >= 0 ? 1 : 0;
        }
        const double kepler_s = 2 * std::numbers::pi * std::sqrt(radius * radius * radius / gm);
        EXPECT_LT(worst, 0.01) << radius;
        EXPECT_NEAR(to_seconds(arena.state.tick) / 100 / kepler_s, 1, 0.002) << radius;
        RecordProperty("drift_at_" + std::to_string(static_cast<int>(radius)), std::to_string(worst));
    }
}

TEST(OrbitFlight, AFlybyIsBentByTheAngleOfItsHyperbola) {
    Arena arena = Arena::lone_planet(1, 42, 62);
    const double gm = 62.0 * 42 * 42;
    const Vec3 from(80, 0, -1200);
    arena.put(0, from, {0, 0, 70});
    while (arena.state.tick < 600 || length(arena.state.ships[0].position) < length(from)) arena.run(1);
    const double energy = 70.0 * 70 / 2 - gm / length(from);
    const double eccentricity = std::sqrt(1 + 2 * energy * std::pow(80 * 70 / gm, 2));
    const Vec3 velocity = arena.state.ships[0].velocity;
    EXPECT_NEAR(std::atan2(-velocity.x, velocity.z), 2 * std::asin(1 / eccentricity), 0.003);
}

TEST(OrbitFlight, PassingBehindAMovingPlanetGainsSpeedAndPassingAheadLosesIt) {
    for (const float side : {-1.0F, 1.0F}) {
        Arena arena = Arena::lone_planet(1, 42, 62);
        arena.setup.system.bodies[0].orbit = {.radius = 600, .period_s = 250};  // 15 m/s along +x, from +z.
        arena.put(0, {side * 85 + 85, 0, 950}, {0, 0, -60});
        arena.run(12 * tick_rate);
        EXPECT_GT((length(arena.state.ships[0].velocity) - 60) * -side, 4) << side;
    }
}

TEST(OrbitFlight, ThrustAgainstDragGivesTheTextbookCurve) {
    Arena arena = Arena::empty(1);
    arena.setup.tuning.flight.drag = 0.25F;
    arena.inputs[0].engine = Engine::cruise;
    arena.run(4 * tick_rate);
    EXPECT_NEAR(length(arena.state.ships[0].velocity), 60 * (1 - std::exp(-1)), 0.1);
}

TEST(OrbitFlight, ATurnIsACircleInThePilotsFrameWithTheNoseAlongItAndABankIntoIt) {
    for (const Vec2 steer : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1)}) {
        Arena arena = Arena::empty(1);
        arena.put(0, {300, 0, 0}, {0, 0, 60});
        const Ship& ship = arena.state.ships[0];
        const Vec3 middle = ship.position + (ship.right() * steer.x + ship.top * steer.y) * (60.0F * 60 / 90);
        arena.inputs[0].steer = steer;
        arena.run(3 * tick_rate);
        EXPECT_NEAR(length(ship.position - middle), 40, 1.5);
        EXPECT_NEAR(length(ship.velocity), 60, 2);
        EXPECT_GT(dot(ship.nose, direction_of(ship.velocity)), std::cos(radians(3)));
        EXPECT_NEAR(ship.bank, steer.x * std::atan(90.0 / 46), 0.02);
    }
}

TEST(OrbitFlight, TheFrameIsSteadyFlyingStraightAndAtRest) {
    for (const float speed : {0.0F, 0.01F, 60.0F}) {
        Arena arena = Arena::empty(1);
        arena.put(0, {300, 0, -300}, direction_of({1, 0.2F, 2}) * speed);
        const Ship before = arena.state.ships[0];
        arena.run(5 * tick_rate);
        EXPECT_LT(length(arena.state.ships[0].nose - before.nose), 1e-3) << speed;
        EXPECT_LT(length(arena.state.ships[0].top - before.top), 1e-3) << speed;
        EXPECT_EQ(arena.state.ships[0].bank, 0) << speed;
    }
}

TEST(OrbitFlight, AShipThatFallsBackTurnsOverSmoothly) {
    Arena arena = Arena::lone_planet(1, 42, 62);
    arena.put(0, {100, 0, 0}, {15, 0, 0});
    const Ship& ship = arena.state.ships[0];
    for (int tick = 0; tick < 3 * tick_rate; ++tick) {
        const Ship before = ship;
        arena.run(1);
        ASSERT_LT(length(ship.nose - before.nose), 0.3);
        ASSERT_NEAR(dot(ship.nose, ship.top), 0, 1e-3);
    }
    EXPECT_LT(ship.nose.x, -0.99);
}

TEST(OrbitFlight, BoostLastsTwoSecondsAndDoesNotStutterWhenDry) {
    Arena arena = Arena::empty(1);
    arena.inputs[0].engine = Engine::boost;
    arena.run(2 * tick_rate - 4);
    EXPECT_EQ(arena.state.ships[0].engine, Engine::boost);
    arena.run(8);
    for (int tick = 0; tick < tick_rate; ++tick, arena.run(1))
        ASSERT_EQ(arena.state.ships[0].engine, Engine::cruise);
}

TEST(OrbitFlight, TheBoundaryTurnsBackAShipThatIsFlownStraightAtIt) {
    for (const Vec3 way : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0), direction_of({1, 1, 1})}) {
        Arena arena({.named = {{"ships", "1"}}});
        arena.setup.system = {.boundary = 620, .bodies = {{.radius = 1}}};
        arena.put(0, way * 20.0F, way * 60.0F);
        arena.inputs[0].engine = Engine::boost;
        const Ship& ship = arena.state.ships[0];
        for (int tick = 0; tick < 30 * tick_rate && ship.flying; ++tick) {
            arena.inputs[0].steer = steer_toward(ship, way);
            arena.run(1);
            ASSERT_LT(overstep_of(arena.setup.system, ship.position).metres, 130);
        }
    }
}

TEST(OrbitFlight, AShipThatGrazesTheBoundaryIsSentBackAmongThePlanets) {
    Arena arena({.named = {{"ships", "1"}}});
    arena.setup.system = {.boundary = 620, .bodies = {{.radius = 1}}};
    arena.put(0, {615, 0, 0}, {0, 0, 60});
    arena.run(10 * tick_rate);
    EXPECT_LT(length(arena.state.ships[0].position), 350);
}

TEST(OrbitForecast, IsWhereTheShipThenGoes) {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Arena arena({.seed = seed, .named = {{"ships", "1"}}});
        arena.inputs[0].steer = {0.25F, -0.125F};
        std::array<Vec3, 41> path{};
        const Forecast told =
            forecast(arena.setup, 0, arena.state.ships[0], arena.inputs[0].steer, Engine::cruise, 12, path);
        for (std::size_t i = 0; i + 1 < told.points; ++i, arena.run(12)) {
            ASSERT_LT(length(arena.state.ships[0].position - path[i]), 0.1) << seed;
        }
        EXPECT_EQ(told.impact.has_value(), !arena.all<Crash>().empty() || !arena.all<Bump>().empty()) << seed;
    }
}

TEST(OrbitForecast, WarnsOfAPlanetAhead) {
    Arena arena = Arena::lone_planet(1, 42, 0);
    arena.put(0, {0, 0, -165}, {0, 0, 60});
    std::array<Vec3, 41> path{};
    const Forecast told = forecast(arena.setup, 0, arena.state.ships[0], {}, Engine::off, 12, path);
    EXPECT_NEAR(told.impact.value_or(Impact{}).seconds, 2.05, 0.06);
}

TEST(OrbitSystem, TheHomePlanetLeans23DegreesAndEachBodyKeepsItsCircleAndPeriod) {
    const System system = make_setup({}).system;
    const Body& home = *std::ranges::find(system.bodies, Surface::home, &Body::surface);
    EXPECT_NEAR(std::acos(spin_axis(home).y) * 180 / std::numbers::pi, 23, 0.01);
    for (int i = 1; i < std::ssize(system.bodies); ++i) {
        const Body& body = system.bodies[i];
        const auto offset = [&](double at_s) {
            return body_position(system, i, at_s) - body_position(system, body.parent, at_s);
        };
        EXPECT_NEAR(length(offset(1234.5)), body.orbit.radius, 0.01);
        EXPECT_LT(length(offset(3000) + offset(3000 + body.orbit.period_s / 2.0)), 0.01);
    }
}

TEST(OrbitSystem, NothingInItEverOverlaps) {
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        const System system = make_setup({.seed = seed}).system;
        ASSERT_EQ(system.asteroids.size(), 48);
        for (int tick = 0; tick < 600 * tick_rate; tick += tick_rate) {
            const Sky sky(system, tick);
            for (const Globe& a : sky.globes()) {
                const auto overlaps = [&](const Globe& b) {
                    return length(a.position - b.position) < a.radius + b.radius;
                };
                ASSERT_EQ(std::ranges::count_if(sky.globes(), overlaps), 1) << seed << ' ' << tick;
            }
        }
    }
}

}  // namespace
}  // namespace recess::orbit
