#include "games/trail/bots/brain.hpp"

#include <gmock/gmock.h>

#include "games/trail/rules/game.hpp"
#include "tests/games/trail/paths.hpp"

namespace recess::trail {
namespace {

Racer race_alone(const Setup& setup, Skill skill) {
    Brain brain(setup, 0, skill);
    State state = start(setup);
    while (state.phase <= Phase::race) {
        Events events;
        step(setup, state, std::array{brain.think(setup, state)}, events);
    }
    return state.racers[0];
}

TEST(TrailBot, FinishesAwkwardLevelsWithEveryDangerAtItsMost) {
    for (std::uint32_t seed = 100; seed <= 10'000; seed += 100) {
        const auto setup = setup_for({test::awkward_path(seed, 8), {.seed = seed}});
        ASSERT_EQ(race_alone(setup, Skill::legend).act, Act::finished) << seed;
    }
}

TEST(TrailBot, EachSkillFinishesEveryShippedTrailSoonerThanTheOneBelow) {
    for (const std::filesystem::path& file : shipped_trails()) {
        const auto setup = make_setup({.named = {{"track", file}}});
        int slower_ticks = setup.limit_ticks;
        for (const Skill skill : {Skill::rookie, Skill::pro, Skill::legend}) {
            const Racer racer = race_alone(setup, skill);
            ASSERT_EQ(racer.act, Act::finished) << file;
            EXPECT_LT(racer.time_ticks, slower_ticks) << file;
            slower_ticks = racer.time_ticks;
            const bool gold = medal_for(setup.medals, racer.time_ticks) == Medal::gold;
            EXPECT_EQ(gold, skill == Skill::legend) << file;
        }
    }
}

TEST(TrailBot, GoesBackOutOfADeadEnd) {
    auto setup = setup_for({test::path_through({{0, 0, 0}, {0, 0, 8}}), {.jitter = 0}});
    // The only way on is up the right edge, back down the middle and up the left edge.
    for (int row = 8; row <= 14; ++row) setup.level.rows[row].holes = hole_bit(-1, 0) | hole_bit(1, 0);
    setup.level.rows[8].holes |= hole_bit(-2, 0) | hole_bit(0, 0);
    setup.level.rows[9].holes = hole_bit(1, 0);
    setup.level.rows[13].holes = hole_bit(-1, 0);
    setup.level.rows[14].holes |= hole_bit(0, 0) | hole_bit(2, 0);
    const Racer racer = race_alone(setup, Skill::legend);
    EXPECT_EQ(racer.act, Act::finished);
    EXPECT_EQ(racer.statistics.hops, 32 + 2 + 2 + 4 + 2 + 4);
}

}  // namespace
}  // namespace recess::trail
