#include <gmock/gmock.h>

#include <cmath>
#include <vector>

#include "games/trail/rules/dangers.hpp"
#include "games/trail/rules/generator.hpp"
#include "games/trail/rules/tables.hpp"
#include "tests/games/trail/paths.hpp"
#include "tests/support/scratch.hpp"

namespace recess::trail {
namespace {

using test::path_through;

/// A flood fill that knows the rules only as the manual gives them: one cell at a time on a road, and in a
/// shaft one row on with at most one step.
bool has_way_through(const Level& level) {
    std::vector<int> seen(level.rows.size());
    std::vector<Cell> open{{}};
    const auto visit = [&](int row, int lane, int tier) {
        if (row < 0 || row > level.last_row()) return;
        const Row& it = level.rows[row];
        if (it.ground == Ground::platform) lane = tier = 0;
        if (!level.has({row, lane, tier}) || ((it.holes | seen[row]) & hole_bit(lane, tier)) != 0) return;
        seen[row] |= hole_bit(lane, tier);
        open.push_back({row, lane, tier});
    };
    while (!open.empty()) {
        const auto [row, lane, tier] = open.back();
        open.pop_back();
        const int drift = level.rows[row].ground == Ground::shaft ? 1 : 0;
        visit(row + 1, lane, tier);
        for (const int way : {-1, 1}) {
            visit(row + drift, lane + way, tier);
            if (drift == 1) visit(row + 1, lane, tier + way);
        }
        if (level.rows[row].ground == Ground::road) visit(row - 1, lane, tier);
    }
    return seen.back() != 0;
}

/// The longest hop along the middle lane, and the tallest stair.
std::pair<float, float> worst_steps(const Level& level) {
    float longest = 0;
    float tallest = 0;
    for (int row = 0; row < level.last_row(); ++row) {
        const Row& here = level.rows[row];
        const Row& next = level.rows[row + 1];
        longest = std::max(longest, length(next.centre - here.centre));
        if (here.ground != Ground::shaft || next.ground != Ground::shaft) {
            tallest = std::max(tallest, std::abs(next.centre.y - here.centre.y));
        }
    }
    return {longest, tallest};
}

TEST(TrailLevel, EveryOneOfTenThousandAwkwardWalksHasAWayThrough) {
    for (std::uint32_t seed = 1; seed <= 10'000; ++seed) {
        const track::Path path = test::awkward_path(seed, seed % 200 == 0 ? max_platforms : 8);
        const Recipe recipe{
            .seed = seed, .jitter = seed % 5 == 0 ? 0.0F : 5.0F, .hole_rate = seed % 2 == 0 ? 0.4F : 0.25F};
        const Level level = make_level(path, recipe);
        ASSERT_EQ(level.platforms.size(), path.points.size()) << seed;
        ASSERT_EQ(recess::test::error_of([&] { check_level(level); }), "no error") << seed;
        ASSERT_TRUE(has_way_through(level)) << seed;
        const auto [longest, tallest] = worst_steps(level);
        ASSERT_LT(longest, 2.1) << seed;  // From a platform's rim into a shaft.
        ASSERT_LT(tallest, 1.1) << seed;
    }
}

TEST(TrailLevel, TheSearchForAWayCanFail) {
    Level level = make_level(path_through({{0, 0, 0}, {10, 0, 0}}), {});
    EXPECT_TRUE(has_way_through(level));
    for_each_cell(level, 10, [&](const Cell& cell) { level.rows[10].holes |= hole_bit(cell.lane, 0); });
    EXPECT_FALSE(has_way_through(level));
}

TEST(TrailLevel, PlatformsAreAtFourTimesTheWalkGiveOrTakeFive) {
    const track::Path path = path_through({{0, 0, 0}, {8, 0, 1}, {15, 1, -4}, {15, 9, -5}, {24, 9, 0}});
    Vec3 furthest(0);
    for (std::uint32_t seed = 1; seed <= 200; ++seed) {
        const Level level = make_level(path, {.seed = seed});
        for (int i = 0; i < std::ssize(path.points); ++i) {
            furthest =
                glm::max(furthest, glm::abs(level.middle_of(i).centre - path.points[i].position * 4.0F));
        }
    }
    for (const int axis : {0, 1, 2}) EXPECT_NEAR(furthest[axis], 4.95, 0.052);
}

TEST(TrailLevel, TheSeedAloneDecidesTheLevel) {
    const track::Path path = test::awkward_path(3, 8);
    EXPECT_EQ(hash_of(make_level(path, {.seed = 7})), hash_of(make_level(path, {.seed = 7})));
    EXPECT_NE(hash_of(make_level(path, {.seed = 7})), hash_of(make_level(path, {.seed = 8})));
}

TEST(TrailLevel, ARoadIsAShaftWhenSteeperThanFortyFiveDegrees) {
    // Platforms 46 apart leave 40 between their rims.
    for (const float rise : {-41.0F, -39.0F, 0.0F, 39.0F, 41.0F}) {
        const Level level = make_level(path_through({{0, 0, 0}, {46, rise, 0}}), {.scale = 1, .jitter = 0});
        EXPECT_EQ(level.rows[20].ground, std::abs(rise) > 40 ? Ground::shaft : Ground::road) << rise;
    }
}

TEST(TrailLevel, ALevelWalkHasNoShaftWhateverTheSeed) {
    const track::Path path = path_through({{0, 0, 0}, {5, 0, 0}, {10, 0, 0}, {10, 0, 5}, {5, 0, 5}});
    for (std::uint32_t seed = 1; seed <= 300; ++seed) {
        const Level level = make_level(path, {.seed = seed});
        ASSERT_EQ(std::ranges::count(level.rows, Ground::shaft, &Row::ground), 0) << seed;
    }
}

/// The least height between two road rows that are far apart along the chain and within a road's width in
/// plan.
float least_headroom(const Level& level) {
    float least = 100;
    for (int a = 0; a <= level.last_row(); ++a) {
        for (int b = a + 12; b <= level.last_row(); ++b) {
            const Vec3 apart = level.rows[a].centre - level.rows[b].centre;
            const bool roads = level.rows[a].ground == Ground::road && level.rows[b].ground == Ground::road;
            if (roads && length(flat(apart)) < 4.5F) least = std::min(least, std::abs(apart.y));
        }
    }
    return least;
}

TEST(TrailLevel, ARoadPassesOverOrUnderOneThatItCrosses) {
    const track::Path loop = path_through({{0, 0, 0}, {14, 0, 0}, {14, 0, 7}, {7, 0, 7}, {7, 0, -7}});
    EXPECT_THAT(least_headroom(make_level(loop, {.jitter = 0})),
                testing::AllOf(testing::Gt(3), testing::Lt(9)));
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        ASSERT_GT(least_headroom(make_level(loop, {.seed = seed})), 3) << seed;
    }
}

TEST(TrailLevel, ARoadThatDoublesBackKeepsClearOfTheWayOut) {
    const track::Path there_and_back = path_through({{0, 0, 0}, {10, 0, 0}, {0, 0, 0}});
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        ASSERT_GT(least_headroom(make_level(there_and_back, {.seed = seed})), 2.5) << seed;
    }
}

TEST(TrailLevel, AWalkTooLongToFitIsScaledByLess) {
    const Level level = make_level(path_through({{0, 0, 0}, {5000, 0, 0}, {5000, 0, 2500}}), {});
    EXPECT_GT(level.rows.size(), 2000);
    EXPECT_NEAR(static_cast<double>(level.platforms[1]) / level.last_row(), 2.0 / 3, 0.01);
    EXPECT_FALSE(level_schema().validate(&level));
}

TEST(TrailLevel, OnePointIsRefused) {
    EXPECT_EQ(recess::test::error_of([] {
                  make_level(path_through({{0, 0, 0}}), {});
              }),
              "a trail needs from 2 to 64 points, and this has 1");
}

struct Rates {
    double enemies = 0;  ///< For each block.
    double holes = 0;    ///< For each cell.
};

/// Over 400 seeds, in the rows from `from` to `to` of the way along one long road.
Rates measure_rates(const track::Path& path, double from, double to) {
    double cells = 0;
    double holes = 0;
    double enemies = 0;
    for (std::uint32_t seed = 1; seed <= 400; ++seed) {
        const Level level = make_level(path, {.seed = seed});
        const auto inside = [&](const Cell& cell) {
            return cell.row >= from * level.last_row() && cell.row < to * level.last_row();
        };
        for (int row = 0; row <= level.last_row(); ++row) {
            for_each_cell(level, row, [&](const Cell& cell) {
                cells += inside(cell) ? 1 : 0;
                holes += inside(cell) && level.is_hole(cell) ? 1 : 0;
            });
        }
        enemies += static_cast<double>(std::ranges::count_if(level.enemies, inside));
    }
    return {.enemies = enemies / (cells - holes), .holes = holes / cells};
}

TEST(TrailLevel, EnemiesAndHolesFollowTheirPoints) {
    for (const float danger : {0.0F, 0.2F, 0.5F, 1.0F}) {
        const Rates rates =
            measure_rates(path_through({{0, 0, 0}, {40, 0, 0}}, {danger, 1 - danger}), 0.1, 0.9);
        EXPECT_NEAR(rates.enemies, 0.05 * danger, 0.001 * std::ceil(danger)) << danger;
        EXPECT_NEAR(rates.holes, 0.25 * (1 - danger), 0.003 * std::ceil(1 - danger)) << danger;
    }
}

TEST(TrailLevel, DangersAreBlendedAlongARoad) {
    const track::Path path{.points = {{{0, 0, 0}, {0, 1}}, {{100, 0, 0}, {1, 0}}}};
    for (const double middle : {0.2, 0.5, 0.8}) {
        const Rates rates = measure_rates(path, middle - 0.1, middle + 0.1);
        EXPECT_NEAR(rates.enemies, 0.05 * middle, 0.0015) << middle;
        EXPECT_NEAR(rates.holes, 0.25 * (1 - middle), 0.005) << middle;
    }
}

TEST(TrailLevel, AShaftHasEnemiesAsARoadDoesAndItsHolesInGates) {
    const Rates rates = measure_rates(path_through({{0, 0, 0}, {0, 40, 0}}, {1, 1}), 0.1, 0.9);
    EXPECT_NEAR(rates.enemies, 0.05, 0.001);
    EXPECT_NEAR(rates.holes, 0.5 / rows_per_gate, 0.004);
}

}  // namespace
}  // namespace recess::trail
