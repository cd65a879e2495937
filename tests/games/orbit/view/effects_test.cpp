#include <gtest/gtest.h>

#include <algorithm>

#include "games/orbit/view/cameras.hpp"
#include "games/orbit/view/draw/bodies.hpp"
#include "games/orbit/view/effects/bearings.hpp"
#include "games/orbit/view/effects/explosions.hpp"
#include "tests/games/orbit/arena.hpp"

namespace recess::orbit {
namespace {

const Roster no_names;

/// A ship blows up 200 m above a lone planet's middle.
struct Blast {
    explicit Blast(float gravity, int ships = 1) : arena(test::Arena::lone_planet(1, 20, gravity)) {
        const std::vector<Event> kills(ships, Kill{.position = up * 200.0F});
        explosions.update({.setup = arena.setup, .roster = no_names, .state = arena.state, .events = kills});
    }

    void run(int frames, float delta_s = 0.02F, bool cut = false) {
        for (int frame = 0; frame < frames; ++frame) {
            explosions.update({.setup = arena.setup,
                               .roster = no_names,
                               .state = arena.state,
                               .events = {},
                               .delta_s = delta_s,
                               .cut = cut});
        }
    }

    double count() const { return static_cast<double>(explosions.sparks().size()); }

    test::Arena arena;
    Explosions explosions;
};

TEST(Sparks, LiveForTwoSecondsGiveOrTakeOne) {
    Blast blast(0, 6);
    const double all = blast.count();
    ASSERT_GT(all, 600);
    blast.run(49);
    EXPECT_EQ(blast.count(), all);
    blast.run(26);
    EXPECT_NEAR(blast.count() / all, 0.75, 0.05);
    blast.run(25);
    EXPECT_NEAR(blast.count() / all, 0.5, 0.05);
    blast.run(45);
    EXPECT_GT(blast.count(), 0);
    blast.run(6);
    EXPECT_EQ(blast.count(), 0);
}

TEST(Sparks, GrowAndFadeFromOpaqueYellowToClearRed) {
    Blast blast(0);
    const auto hardiest = [&] { return std::ranges::max(blast.explosions.sparks(), {}, &Spark::life_s); };
    Spark last = hardiest();
    EXPECT_EQ(last.color(), glm::vec4(1, 1, 0, 1));
    for (blast.run(1); blast.count() > 0; blast.run(1)) {
        const Spark now = hardiest();
        EXPECT_GT(now.radius(), last.radius());
        EXPECT_LT(now.color().a, last.color().a);
        last = now;
    }
    EXPECT_LT(length(last.color() - glm::vec4(1, 0, 0, 0)), 0.02F);
}

TEST(Sparks, FallAsNewtonSays) {
    Blast weightless(0);
    Blast heavy(400);  // So 4 m/s² at ten radii.
    weightless.run(10);
    heavy.run(10);
    for (std::size_t spark = 0; spark < heavy.explosions.sparks().size(); ++spark) {
        const Vec3 drop =
            heavy.explosions.sparks()[spark].position - weightless.explosions.sparks()[spark].position;
        EXPECT_NEAR(drop.y, -4 * square(0.2F) / 2, 0.005F);
    }
}

TEST(Sparks, RunBackWithAReplayAndGoAtACut) {
    Blast blast(400);
    blast.run(30);
    blast.run(29, -0.02F);
    ASSERT_GT(blast.count(), 100);
    for (const Spark& spark : blast.explosions.sparks())
        EXPECT_LT(length(spark.position - up * 200.0F), 1.2F);
    blast.run(1, 0, true);
    EXPECT_EQ(blast.count(), 0);
}

TEST(Sparks, AreLimited) {
    EXPECT_EQ(Blast(0, 64).count(), Explosions::max_sparks);
}

/// The corners of what `sketch` draws for ship 0, seen from behind it.
std::vector<Vec3> drawn_by(void (*sketch)(const Moment&, Glows&), const test::Arena& arena) {
    const Ship& ship = arena.state.ships[0];
    Glows glows;
    glows.begin(camera_at(ship.position - ship.nose * 15.0F, {ship.nose, ship.top}));
    sketch({.setup = arena.setup, .roster = no_names, .state = arena.state, .events = {}}, glows);
    std::vector<Vec3> corners;
    for (const gfx::SpriteVertex& vertex : glows.batch().vertices) corners.push_back(vertex.position);
    return corners;
}

TEST(DrawnForecast, LiesWhereTheShipThenFliesRoundAPlanet) {
    test::Arena arena = test::Arena::lone_planet(1, 40, 60);
    arena.put(0, {75, 0, -100}, {0, 0, 55});
    arena.inputs[0].engine = Engine::cruise;
    const std::vector<Vec3> road = drawn_by(sketch_forecast, arena);
    ASSERT_FALSE(road.empty());
    for (int step = 0; step < 15; ++step) {
        arena.run(tick_rate / 4);
        const auto apart = [&](const Vec3& corner) { return length(corner - arena.state.ships[0].position); };
        EXPECT_LT(apart(std::ranges::min(road, {}, apart)), 7) << step;
    }
    EXPECT_LT(arena.state.ships[0].position.x, 50) << "the path should have bent";
}

TEST(DrawnBoundary, ShowsOnlyFromNearAndLiesOnTheEllipsoid) {
    test::Arena arena = test::Arena::empty(1);
    arena.put(0, {0, 0, 200}, {0, 0, 60});
    EXPECT_TRUE(drawn_by(sketch_boundary, arena).empty());
    for (const Vec3& spot : {Vec3(0, 0, 1480), Vec3(0, 360, 0), Vec3(-900, -280, 0)}) {
        arena.put(0, spot, spot * 0.04F);
        const std::vector<Vec3> net = drawn_by(sketch_boundary, arena);
        EXPECT_FALSE(net.empty());
        for (const Vec3& corner : net) ASSERT_NEAR(length(corner / Vec3(1500, 375, 1500)), 1, 0.005F);
    }
}

TEST(DrawnPlanet, TurnsOnceADayAboutItsTiltedAxis) {
    const System system{.bodies = {{.radius = 2, .tilt_deg = 23, .day_s = 60}}};
    const auto at = [&](float time_s, const Vec3& spot) {
        return Vec3(placement_of(system, 0, time_s) * glm::vec4(spot, 0)) / 2.0F;
    };
    const Vec3 equator(1, 0, 0);
    EXPECT_NEAR(at(17, up).y, std::cos(radians(23)), 1e-4F);
    EXPECT_LT(length(at(17, up) - at(0, up)), 1e-4F);
    EXPECT_LT(length(cross(at(0, equator), at(15, equator)) - at(0, up)), 1e-4F);
    EXPECT_LT(length(at(60, equator) - at(0, equator)), 1e-4F);
}

}  // namespace
}  // namespace recess::orbit
