#include <gmock/gmock.h>

#include "core/random.hpp"
#include "games/orbit/rules/forecast.hpp"
#include "games/orbit/rules/tables.hpp"
#include "tests/games/orbit/arena.hpp"
#include "tests/support/extremes.hpp"

namespace recess::orbit {
namespace {

using test::Arena;

Vec3 any_direction(Random& random) {
    const float yaw = random.spread(pi);
    return look_direction(yaw, random.spread(pi / 2));
}

/// A path that passes `miss` from the origin at `seconds`, with any velocity up to `fastest`.
struct Pass {
    Vec3 start;
    Vec3 velocity;
};

Pass pass_by(Random& random, float miss, float fastest, float seconds) {
    const Vec3 way = any_direction(random);
    const Vec3 aside = direction_of(cross(way, any_direction(random)));
    const Vec3 velocity = way * random.between(fastest / 4, fastest);
    return {aside * miss - velocity * seconds, velocity};
}

void fire_once(Arena& arena, int ship) {
    arena.inputs[ship].fire = true;
    arena.run(1);
    arena.inputs[ship].fire = false;
}

// At these speeds a tick's travel is up to twenty times the size of what is hit. Whether two straight paths
// come within reach is known from how they were made, so misses are checked as well as hits.
TEST(OrbitCollisions, NothingPassesThroughAnythingAtAnySpeed) {
    enum Pair {
        torpedo_ship,
        torpedo_planet,
        torpedo_asteroid,
        ship_planet,
        ship_asteroid,
        ship_ship,
        pairs
    };
    const Arena blank = Arena::empty(2);
    for (std::uint32_t seed = 0; seed < 6000; ++seed) {
        Random random = Random::stream(seed, 0);
        const auto pair = static_cast<Pair>(seed % pairs);
        const bool meets = seed / pairs % 2 == 0;
        Arena arena = blank;
        System& system = arena.setup.system;

        Globe target{.position = {300, 0, 0}, .radius = 3};
        if (pair == torpedo_ship || pair == ship_ship) {
            target.velocity = any_direction(random) * random.between(0, 500);
            arena.put(1, target.position, target.velocity);
        } else {
            const Circuit swift{.radius = 300, .period_s = random.between(30, 100)};
            if (pair == torpedo_planet || pair == ship_planet)
                system.bodies.push_back({.radius = 2, .orbit = swift});
            if (system.bodies.size() == 1) system.asteroids.push_back({.radius = 2, .orbit = swift});
            target = Sky(system, 0).globes()[1];
        }
        const bool by_torpedo = pair <= torpedo_asteroid;
        const float reach = target.radius + (!by_torpedo ? 3 : pair == torpedo_ship ? 1.5F : 0);
        const float miss = meets ? random.between(0, reach - 0.1F) : reach + random.between(0.1F, 2);
        const Pass pass = pass_by(random, miss, by_torpedo ? 3500 : 1500, random.between(0.03F, 0.05F));
        if (by_torpedo) {
            arena.state.torpedoes.push_back(
                {1, 0, target.position + pass.start, target.velocity + pass.velocity, 1000});
        } else {
            arena.put(0, target.position + pass.start, target.velocity + pass.velocity);
        }
        arena.run(12);
        const bool met = !arena.events.empty();
        ASSERT_EQ(met, meets) << "seed " << seed << ", pair " << pair;
    }
}

TEST(OrbitTorpedo, InheritsTheShipsVelocityLivesTwoSecondsAndReloads) {
    Arena arena = Arena::empty(1);
    arena.put(0, {-500, 0, -500}, {0, 0, 50});
    arena.inputs[0].fire = true;
    arena.run(1);
    EXPECT_NEAR(arena.state.torpedoes[0].velocity.z, 190, 0.01);
    arena.run(2 * tick_rate - 2);
    EXPECT_EQ(arena.state.torpedoes[0].id, 1);
    EXPECT_EQ(arena.all<Fire>().size(), 6);  // At 0, 0.35, ... 1.75 s.
    arena.run(1);
    EXPECT_EQ(arena.state.torpedoes[0].id, 2);
}

TEST(OrbitTorpedo, TakesTheShieldAndThenTheHull) {
    Arena arena = Arena::empty(2);
    arena.put(0, {300, 0, -400}, {0, 0, 50});
    arena.put(1, {300, 0, -350}, {0, 0, 50});
    arena.inputs[0].fire = true;
    arena.run(3 * tick_rate);
    std::vector<bool> shielded;
    for (const Hit& hit : arena.all<Hit>()) shielded.push_back(hit.shielded);
    EXPECT_THAT(shielded, testing::ElementsAre(true, true, false, false, false));
    ASSERT_EQ(arena.all<Kill>().size(), 1);
    EXPECT_EQ(arena.all<Kill>()[0].attacker, 0);
    EXPECT_THAT(Game::outcome(arena.state).score, testing::ElementsAre(1, 0));
}

TEST(OrbitTorpedo, PassesATeamMateAndDoesNoHarmToANewShip) {
    for (const bool mate : {true, false}) {
        Arena arena = Arena::empty(2);
        arena.put(0, {300, 0, -400}, {0, 0, 50});
        arena.put(1, {300, 0, -350}, {0, 0, 50});
        (mate ? arena.state.ships[1].team : arena.state.ships[1].protection_ticks) = mate ? 0 : 300;
        fire_once(arena, 0);
        arena.run(tick_rate);
        EXPECT_EQ(arena.state.ships[1].shield, 60);
        EXPECT_EQ(arena.state.torpedoes.size(), mate ? 1 : 0);
    }
}

TEST(OrbitTorpedo, TheLeadHitsATurningShipPastAPlanetWhereAimingWithoutGravityMisses) {
    const auto hits = [](bool allows_for_gravity) {
        Arena arena = Arena::lone_planet(2, 42, 62);
        arena.put(0, {50, 0, -60}, {0, 0, 20});
        arena.put(1, {45, -25, 140}, {0, 30, 0});
        arena.inputs[1].steer = arena.state.ships[1].input.steer = {0.25F, 0};
        arena.state.ships[1].engine = Engine::off;
        System known = arena.setup.system;
        if (!allows_for_gravity) known.bodies[0].gravity = 0;
        Ship& shooter = arena.state.ships[0];
        shooter.nose =
            lead_on(arena.setup, Sky(known, 0), shooter, arena.state.ships[1]).value_or(Lead{}).direction;
        fire_once(arena, 0);
        arena.run(2 * tick_rate);
        return arena.all<Hit>().size();
    };
    EXPECT_EQ(hits(true), 1);
    EXPECT_EQ(hits(false), 0);
}

TEST(OrbitDeath, APlanetIsFatalAndThePointGoesToWhoeverDroveYouIn) {
    for (const bool driven : {false, true}) {
        Arena arena = Arena::lone_planet(2, 42, 62);
        arena.put(0, {0, 0, -120}, {0, 0, 60});
        if (driven) arena.state.torpedoes.push_back({1, 1, {0, 0, -130}, {0, 0, 200}, 1000});
        arena.run(2 * tick_rate);
        ASSERT_EQ(arena.all<Crash>().size(), 1);
        EXPECT_EQ(arena.all<Crash>()[0].body, 0);
        EXPECT_THAT(Game::outcome(arena.state).score,
                    driven ? testing::ElementsAre(0, 1) : testing::ElementsAre(-1, 0));
    }
}

TEST(OrbitDeath, YouAreBackInSixSecondsOrSoonerByANewPress) {
    for (const bool presses : {false, true}) {
        Arena arena = Arena::lone_planet(1, 42, 62);
        arena.put(0, {0, 0, -44}, {0, 0, 60});
        arena.inputs[0].fire = true;
        arena.run(3 * tick_rate);
        EXPECT_NEAR(Game::stoppage_s(arena.state, 0), 3, 0.02);
        arena.inputs[0].fire = !presses;
        arena.run(1);
        fire_once(arena, 0);
        EXPECT_EQ(arena.state.ships[0].flying, presses);
        arena.run(3 * tick_rate);
        EXPECT_EQ(arena.all<Spawn>().size(), 1);
    }
}

TEST(OrbitDeath, IsNotShownUntilTheHostAgrees) {
    Arena arena = Arena::lone_planet(1, 42, 62);
    arena.put(0, {0, 0, -46}, {0, 0, 60});
    const State confirmed = arena.state;
    arena.run(5);
    ASSERT_FALSE(arena.state.ships[0].flying);
    Game::withhold(confirmed, arena.state);
    EXPECT_TRUE(arena.state.ships[0].flying);
    EXPECT_EQ(Game::outcome(arena.state).score[0], 0);
}

TEST(OrbitSpawn, LeavesSevenSecondsBeforeAnyoneMustSteer) {
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        Arena arena({.seed = seed});
        arena.run(3 * tick_rate);
        ASSERT_TRUE(std::ranges::none_of(arena.state.ships, &Ship::turning_back)) << seed;
        arena.run(4 * tick_rate);
        // Ships start facing each other, and two that meet are knocked off their courses.
        for (const Crash& crashed : arena.all<Crash>()) {
            ASSERT_THAT(arena.all<Bump>(), testing::Contains(testing::Field(&Bump::ship, crashed.ship)))
                << seed;
        }
    }
}

TEST(OrbitWaves, GrowAndEarnAShipAndEndWhenTheLastIsLost) {
    Arena arena({.named = {{"mode", "waves"}}});
    while (arena.all<WaveStart>().size() < 3) {
        for (Ship& ship : arena.state.ships) ship.flying = ship.flying && ship.team != raider_team;
        arena.put(0, {0, 100, 0}, {60, 0, 0});
        arena.run(1);
    }
    EXPECT_THAT(arena.all<WaveStart>(), testing::ElementsAre(testing::Field(&WaveStart::raiders, 2),
                                                             testing::Field(&WaveStart::raiders, 3),
                                                             testing::Field(&WaveStart::raiders, 4)));
    EXPECT_EQ(arena.state.waves.lives, 3 + 2);
    while (!Game::finished(arena.state)) {
        arena.put(0, Vec3(0), Vec3(0));
        arena.run(1);
    }
    EXPECT_EQ(arena.state.ships[0].statistics.deaths, 6);
    EXPECT_EQ(Game::outcome(arena.state).winner, std::nullopt);
}

TEST(OrbitSetup, AnyTuningKeepsTheStateValid) {
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
        Random random{seed};
        Arena arena({.seed = seed, .named = {{"mode", seed % 2 == 0 ? "waves" : "teams"}, {"ships", "4"}}});
        recess::test::push_to_extremes(setup_schema(), &arena.setup, random, 150,
                                       [&] { check_setup(arena.setup); });
        for (int turn = 0; turn < 30; ++turn) {
            for (Input& input : arena.inputs) {
                input = {Vec2(any_direction(random)), random.chance(0.5F),
                         static_cast<Engine>(random.below(4))};
            }
            arena.run(30);
            ASSERT_FALSE(state_schema().validate(&arena.state)) << seed;
            Game::check_state(arena.setup, arena.state);
        }
        for (const Event& event : arena.events) Game::check_event(arena.setup, event);
    }
}

TEST(OrbitSetup, ABadSystemOrOptionIsRefusedWithTheCause) {
    const recess::test::Scratch scratch;
    const auto error_with = [&](const std::string& toml) {
        return recess::test::error_of([&] {
            make_setup({.named = {{"system", scratch.write("s.toml", toml)}}});
        });
    };
    EXPECT_EQ(error_with("[[bodies]]\nradius = 30.0\n"), "no error");
    EXPECT_THAT(error_with(""), testing::HasSubstr("at least one body"));
    EXPECT_THAT(error_with("[[bodies]]\n[[bodies]]\nparent = 1\n"),
                testing::HasSubstr("s.toml:2: a body's parent must come before it"));
    EXPECT_THAT(error_with("[[bodies]]\norbit = { radius = 900.0 }\n"),
                testing::HasSubstr("outside the boundary"));
    EXPECT_THAT(recess::test::error_of([] {
                    make_setup({.named = {{"mode", "teams"}, {"ships", "1"}}});
                }),
                testing::HasSubstr("from 2 to 8"));
}

}  // namespace
}  // namespace recess::orbit
