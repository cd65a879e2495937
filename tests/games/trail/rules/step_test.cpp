#include <gmock/gmock.h>

#include <map>

#include "games/trail/rules/game.hpp"
#include "games/trail/rules/tables.hpp"
#include "tests/games/trail/paths.hpp"
#include "tests/support/extremes.hpp"

namespace recess::trail {
namespace {

constexpr int hop = 18;  // Ticks.

/// A run on a course with no jitter, from the end of its countdown.
class Attempt {
public:
    explicit Attempt(const track::Path& path = test::path_through({{0, 0, 0}, {0, 0, 5}, {0, 0, 10}}),
                     const MatchOptions& options = {})
        : setup(setup_for({path, {.jitter = 0}}, options)), state(start(setup)), inputs(setup.racers) {
        while (state.phase == Phase::countdown) wait(1);
    }

    void wait(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            Events happened;
            step(setup, state, inputs, happened);
            events.insert(events.end(), happened.begin(), happened.end());
        }
    }

    void hold(Move move, int ticks) {
        inputs[0].button(move) = true;
        wait(ticks);
        inputs[0].button(move) = false;
    }

    void hops(Move move, int count) {
        for (int i = 0; i < count; ++i) {
            hold(move, 1);
            wait(hop - 1);
        }
    }

    void dig(const Cell& cell) { setup.level.rows[cell.row].holes |= hole_bit(cell.lane, cell.tier); }

    template <class Kind>
    auto count() const {
        return std::ranges::count_if(events,
                                     [](const Event& it) { return std::holds_alternative<Kind>(it); });
    }

    const Racer& racer() const { return state.racers[0]; }

    Setup setup;
    State state;
    std::vector<Input> inputs;
    std::vector<Event> events;
};

TEST(TrailHop, BeginsInTheTickOfThePressAndTakes150Milliseconds) {
    Attempt run;
    run.hold(Move::forward, 1);
    EXPECT_NEAR(run.racer().position.z, 1.0 / hop, 0.01);
    run.wait(hop - 2);
    EXPECT_EQ(run.count<Land>(), 0);
    run.wait(1);
    EXPECT_EQ(run.count<Land>(), 1);
    EXPECT_NEAR(run.racer().position.z, 1, 0.01);
}

TEST(TrailHop, ATapOfAnyUsualLengthIsOneHop) {
    for (int ticks = 1; ticks <= 24; ++ticks) {
        Attempt run;
        run.hold(Move::forward, ticks);
        run.wait(60);
        ASSERT_EQ(run.racer().cell.row, 1) << ticks;
    }
}

TEST(TrailHop, AHeldKeyHopsWithNoPause) {
    Attempt run;
    run.hold(Move::forward, 24 + 9 * hop);
    EXPECT_EQ(run.racer().from.row, 10);
}

TEST(TrailHop, TwoPressesMadeDuringAHopFollowItInOrder) {
    Attempt run;
    run.hops(Move::forward, 5);
    for (const Move move : {Move::forward, Move::left, Move::forward}) run.hold(move, 3);
    run.wait(2 * hop - 9);
    EXPECT_EQ(run.racer().from, (Cell{6, -1, 0}));
    run.wait(hop);
    EXPECT_EQ(run.racer().from, (Cell{7, -1, 0}));
}

TEST(TrailHop, RightIsToTheRightAndTheEdgeStopsIt) {
    Attempt run;
    run.hops(Move::forward, 6);
    run.hops(Move::right, 3);
    EXPECT_NEAR(run.racer().position.x, -2, 0.01);  // Facing +z, with y up.
    EXPECT_EQ(run.count<Bump>(), 1);
}

TEST(TrailHop, APlatformLeadsEveryLaneToItsMiddleAndNoneBack) {
    Attempt run;
    run.hops(Move::forward, 6);
    run.hops(Move::left, 2);
    run.hops(Move::forward, 14);
    EXPECT_EQ(run.racer().cell, (Cell{20, 0, 0}));
    EXPECT_EQ(run.count<Checkpoint>(), 1);
    run.hops(Move::back, 1);
    EXPECT_EQ(run.racer().cell.row, 20);
}

TEST(TrailMishap, AHoleSendsYouToTheLastPlatformOrInClassicToTheStart) {
    for (const auto& [mode, row] : std::map<std::string, int>{{"platforms", 20}, {"classic", 0}}) {
        Attempt run(test::path_through({{0, 0, 0}, {0, 0, 5}, {0, 0, 10}}), {.named = {{"mode", mode}}});
        run.dig({.row = 27});
        run.hold(Move::forward, 10 * tick_rate);
        EXPECT_EQ(run.count<Fall>(), 1) << "a key held through a mishap must not run into it again";
        EXPECT_EQ(run.racer().cell.row, row);
        EXPECT_EQ(run.racer().act, Act::running);
    }
}

TEST(TrailMishap, AnEnemyCatchesYouWhetherYouHopOnItOrItOnYouOrYouSwap) {
    for (const auto& [moves, enemy_waits] :
         {std::pair(true, 1000), std::pair(false, 0), std::pair(true, 0)}) {
        Attempt run;
        run.hops(Move::forward, 8);
        run.state.enemies.push_back({{.row = 9}, {.row = 8}, run.state.tick + enemy_waits});
        if (moves) run.hold(Move::forward, 1);
        run.wait(30);
        EXPECT_EQ(run.count<Caught>(), 1);
    }
}

TEST(TrailMishap, AnEnemyInTheNextLaneIsPassed) {
    Attempt run;
    run.state.enemies.push_back({{9, 1, 0}, {9, 1, 0}, 10'000});
    run.hops(Move::forward, 12);
    EXPECT_EQ(run.racer().cell.row, 12);
}

TEST(TrailShaft, CarriesYouOnAndTakesStepsOnTwoAxes) {
    Attempt run(test::path_through({{0, 0, 0}, {0, 6, 0}}));
    run.hold(Move::forward, 24 + 3 * hop + 30);
    ASSERT_TRUE(is_floating(run.setup.level, run.racer()));
    EXPECT_EQ(run.racer().cell.tier, 0) << "the key that led into it must not steer";
    const float height = run.racer().position.y;
    run.wait(tick_rate);
    EXPECT_NEAR(run.racer().position.y - height, 1 / 0.3, 0.02);
    run.hops(Move::forward, 1);
    run.hops(Move::left, 2);
    EXPECT_EQ(run.racer().cell.tier, 1);
    EXPECT_EQ(run.racer().cell.lane, -1);
    run.wait(8 * tick_rate);
    EXPECT_EQ(run.racer().platform, 1);
    EXPECT_NEAR(run.racer().position.y, 24, 0.01);
}

TEST(TrailShaft, AHoleMustBeDodged) {
    for (const bool dodges : {false, true}) {
        Attempt run(test::path_through({{0, 0, 0}, {0, -6, 0}}));
        run.dig({.row = 10});
        run.hops(Move::forward, 4);
        if (dodges) run.hops(Move::back, 1);
        run.wait(4 * tick_rate);
        EXPECT_EQ(run.count<Fall>(), dodges ? 0 : 1);
    }
}

TEST(TrailEnemies, StepAboutOnceASecondAtRandomAndKeepToTheirRoad) {
    Attempt run(test::path_through({{0, 0, 0}, {20, 0, 0}, {20, 20, 0}, {0, 20, 9}}, {1, 1}));
    const Level& level = run.setup.level;
    std::map<int, double> steps;  // By the change of row.
    for (int tick = 0; tick < 60 * tick_rate; ++tick) {
        const auto before = run.state.enemies;
        run.wait(1);
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Cell cell = run.state.enemies[i].cell;
            if (cell == before[i].cell) continue;
            ++steps[cell.row - before[i].cell.row];
            ASSERT_EQ(length(spot_of(cell) - spot_of(before[i].cell)), 1);
            ASSERT_TRUE(level.has(cell) && !level.is_hole(cell));
            ASSERT_NE(level.rows[cell.row].ground, Ground::platform);
            ASSERT_EQ(std::ranges::count(run.state.enemies, cell, &Enemy::cell), 1);
        }
    }
    EXPECT_NEAR((steps[-1] + steps[0] + steps[1]) / 60 / static_cast<double>(level.enemies.size()), 1, 0.07);
    EXPECT_NEAR(steps[1] / steps[-1], 1, 0.15);
}

TEST(TrailRun, TheLastPlatformWinsAndTheClockGivesTheMedal) {
    Attempt run;
    run.hops(Move::forward, 40);
    ASSERT_EQ(run.count<Finish>(), 1);
    EXPECT_EQ(run.racer().time_ticks, 40 * hop + 1);
    EXPECT_EQ(std::get<Finish>(run.events.back()).medal, Medal::gold);
    EXPECT_EQ(run.setup.medals.gold, 8 * tick_rate);  // 1.3 times 6 s, rounded up.
    run.wait(3 * tick_rate);
    EXPECT_TRUE(Game::finished(run.state));
    EXPECT_EQ(Game::outcome(run.state).winner, 0);
    EXPECT_TRUE(Game::outcome(run.state).has_finished(0));
}

TEST(TrailRun, EndsUnfinishedAtTheTimeLimit) {
    Attempt run;
    EXPECT_EQ(run.setup.limit_ticks, 4 * 60 * tick_rate);
    run.wait(run.setup.limit_ticks + 3 * tick_rate);
    EXPECT_EQ(run.count<TimeUp>(), 1);
    EXPECT_TRUE(Game::finished(run.state));
    EXPECT_EQ(Game::outcome(run.state).times_ms, std::vector{0});
}

TEST(TrailRun, TheOthersHaveAMinuteOnceSomeoneHasWon) {
    Attempt run(test::path_through({{0, 0, 0}, {0, 0, 5}}), {.online = true});
    ASSERT_EQ(run.state.racers.size(), 4);
    run.hops(Move::forward, 20);
    run.wait(59 * tick_rate);
    EXPECT_EQ(run.state.phase, Phase::race);
    run.wait(4 * tick_rate);
    EXPECT_EQ(Game::outcome(run.state).winner, 0);
    EXPECT_THAT(Game::outcome(run.state).score, testing::ElementsAre(1, 0, 0, 0));
}

TEST(TrailRun, AnyKeysOnAnyTuningKeepTheStateValid) {
    const Schemas schemas = Game::schemas();
    for (std::uint32_t seed = 1; seed <= 30; ++seed) {
        Random random{seed};
        Attempt run(test::awkward_path(seed, 6), {.named = {{"racers", "8"}}});
        recess::test::push_to_extremes(tuning_schema(), &run.setup.tuning, random, 12, [] {});
        for (int tick = 0; tick < 1500; ++tick) {
            for (Input& input : run.inputs) {
                for (const Move move : all_moves)
                    input.button(move) = random.chance(move == Move::forward ? 0.3F : 0.01F);
            }
            run.wait(1);
            ASSERT_FALSE(schemas.state.validate(&run.state)) << seed;
            Game::check_state(run.setup, run.state);
        }
    }
}

TEST(TrailRun, ALevelOrAStateFromOutsideIsChecked) {
    using recess::test::error_of;
    Attempt run;
    run.state.racers[0].cell.row = 41;
    EXPECT_THAT(error_of([&] { Game::check_state(run.setup, run.state); }),
                testing::HasSubstr("outside the level"));
    EXPECT_THAT(error_of([&] { Game::check_event(run.setup, Fall{.racer = 1}); }),
                testing::HasSubstr("not there"));
    run.setup.level.platforms[1] = 2000;
    EXPECT_THAT(error_of([&] { check_setup(run.setup); }), testing::HasSubstr("platforms out of order"));
}

}  // namespace
}  // namespace recess::trail
