#include <gmock/gmock.h>

#include "core/error.hpp"
#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/defending.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "games/hoops/rules/challenges/passing.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"
#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

/// Just after "Go".
Pitch pitch_of_heat(Challenge challenge, std::uint32_t seed = standard_seed) {
    Pitch pitch(official_setup({challenge, seed}, {}));
    pitch.state = start(pitch.setup);
    pitch.inputs[challenger] = pitch.state.players[challenger].input;
    pitch.await<Restart>();
    return pitch;
}

std::vector<int> points_scored(const Pitch& pitch) {
    std::vector<int> points;
    for (const Scored& scored : pitch.all<Scored>()) points.push_back(scored.points);
    return points;
}

TEST(Shooting, ARackOfPerfectShotsPaysTheStreakAndTheMoneyBallAndThenIsEmpty) {
    Pitch pitch = pitch_of_heat(Challenge::shooting);
    for (int ball = 0; ball < balls_a_rack; ++ball) {
        ASSERT_EQ(pitch.state.ball.holder, challenger);
        EXPECT_EQ(pitch.jump_shot(challenger).fault, Fault::none);
        pitch.run(0.6F);
    }
    pitch.run(3);
    EXPECT_THAT(points_scored(pitch), testing::ElementsAre(2, 2, 3, 3, 4));
    EXPECT_EQ(pitch.state.score[0], 14);
    EXPECT_EQ(pitch.state.ball.holder, nobody);

    pitch.state.players[challenger].position = rack_of(pitch.setup.court, rack_in_turn(pitch.setup, 5)).spot;
    pitch.tick();
    EXPECT_EQ(pitch.state.ball.holder, challenger);
}

TEST(Shooting, NobodyGetsInsideTheLine) {
    Pitch pitch = pitch_of_heat(Challenge::shooting);
    pitch.inputs[challenger].move_forward = 1;
    pitch.inputs[challenger].dash = true;
    for (int tick = 0; tick < 2 * tick_rate; ++tick) {
        pitch.tick();
        ASSERT_GT(shot_distance(pitch.setup, pitch.state, challenger), 6.75F);
    }
}

TEST(Shooting, AShotInTheAirAtTheBuzzerCounts) {
    Pitch pitch = pitch_of_heat(Challenge::shooting);
    pitch.jump_shot(challenger);
    pitch.state.clock_ticks = 1;
    ASSERT_TRUE(pitch.await<MatchOver>());
    EXPECT_EQ(pitch.state.score[0], 2);
}

TEST(Passing, ABallCrossesALaneWhereItsSightSaid) {
    for (const float pitch_deg : {-7.0F, 2.0F, 8.0F, 13.0F}) {
        Pitch pitch = pitch_of_heat(Challenge::passing);
        for (Target& target : pitch.state.run.targets) target.down_ticks = target_down_ticks;
        pitch.inputs[challenger].pitch = radians(pitch_deg);
        pitch.inputs[challenger].yaw = 0.2F;
        pitch.hold(pitch.inputs[challenger].charge, 0.5F);
        const Vec3 foretold = pass_crossing(pitch.setup, pitch.state).value_or(Vec3{});
        float nearest = 100;
        for (int tick = 0; tick < tick_rate; ++tick) {
            pitch.tick();
            nearest = std::min(nearest, length(pitch.state.ball.position - foretold));
            for (const Spare& spare : pitch.state.run.spares)
                nearest = std::min(nearest, length(spare.ball.position - foretold));
        }
        EXPECT_LT(nearest, 0.12F) << pitch_deg;
    }
}

TEST(Defending, SomeoneWhoStandsAsideIsScoredOnEveryTime) {
    Pitch pitch = pitch_of_heat(Challenge::defending);
    while (pitch.state.phase != Phase::over) {
        pitch.state.players[challenger].position = {8, 0, 8};
        pitch.tick();
    }
    EXPECT_EQ(pitch.state.score[0], 0);
    EXPECT_GE(pitch.all<Basket>().size(), 12U);
}

TEST(Challenges, EndInTimeWhateverIsPressedAndScoreWhatTheyAnnounce) {
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        Pitch pitch = pitch_of_heat(challenges[seed % challenges.size()], seed);
        Random random = Random::stream(seed, 99);
        Input& input = pitch.inputs[challenger];
        while (pitch.state.phase != Phase::over) {
            for (bool* button : {&input.jump, &input.dash, &input.aim, &input.charge, &input.pass})
                *button = *button != random.chance(0.03F);
            if (random.chance(0.03F)) {
                input.yaw = random.spread(seed < 6 ? 0.6F : pi);
                input.pitch = random.spread(seed < 6 ? 0.2F : 1.5F);
                input.move_right = random.spread(1);
                input.move_forward = random.spread(1);
            }
            pitch.tick();
            ASSERT_LE(pitch.state.tick, longest_challenge_ticks);
        }
        int total = 0;
        for (const int points : points_scored(pitch)) total += points;
        EXPECT_EQ(Game::outcome(pitch.state).score, std::vector{total});
        EXPECT_LT(medal_rank(pitch.setup.challenge, total), 2) << "mashing wins no silver";
        EXPECT_NO_THROW(Game::check_state(pitch.setup, pitch.state));
    }
}

TEST(DailyHeat, ChangesAtMidnightInUtcAndIsSeededByTheDate) {
    constexpr std::int64_t leap_day_2028 = 1835395200;  // date -ud 2028-02-29 +%s
    EXPECT_EQ(daily_heat(leap_day_2028 - 1).seed, 20280228U);
    EXPECT_EQ(daily_heat(leap_day_2028).seed, 20280229U);
    EXPECT_EQ(daily_heat(leap_day_2028 + 86399), daily_heat(leap_day_2028));
    EXPECT_EQ(daily_heat(leap_day_2028 + 86400).seed, 20280301U);
    EXPECT_NE(daily_heat(leap_day_2028 + 86400).challenge, daily_heat(leap_day_2028).challenge);
    EXPECT_EQ(daily_heat(-5).seed, 19700101U);
}

TEST(ChallengeOption, RefusesWhatWouldNotBeTheOfficialSetup) {
    const auto refusal = [](const MatchOptions& asked) {
        try {
            make_setup(asked);
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    EXPECT_THAT(refusal({.named = {{"challenge", "dunking"}}}), testing::HasSubstr("shooting, passing"));
    EXPECT_THAT(refusal({.named = {{"challenge", "passing"}, {"map", "moon"}}}), testing::HasSubstr("--map"));
    EXPECT_THAT(refusal({.named = {{"challenge", "passing"}}, .online = true}), testing::HasSubstr("alone"));
}

}  // namespace
}  // namespace recess::hoops
