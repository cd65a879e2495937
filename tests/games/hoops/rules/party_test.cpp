#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/rules/referee.hpp"
#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

Setup party_setup(const std::string& party, std::uint32_t seed = 1, const std::string& map = "park") {
    return make_setup({.seed = seed, .named = {{"party", party}, {"map", map}}});
}

TEST(Party, WindCarriesADroppedBallAsFarAsDragSays) {
    Pitch pitch(party_setup("wind"));
    pitch.state.wind = {6, 0, 0};
    pitch.state.ball.position = {0, 3, 0};
    pitch.run(0.2F);
    // Early in the fall the air meets it at about 6 m/s, so it gains ½ρA·Cd·v² ÷ m = 0.877 m/s each second.
    EXPECT_NEAR(pitch.state.ball.velocity.x, 0.877 * 0.2, 0.006);
    EXPECT_EQ(pitch.state.ball.velocity.z, 0);
}

TEST(Party, WindHoldsThroughAPlayAndChangesForTheNext) {
    Pitch pitch(party_setup("wind"));
    const Vec3 first = pitch.state.wind;
    pitch.run(2);
    EXPECT_LT(length(pitch.state.wind - first), 0.01);
    line_up(pitch.setup, pitch.state);
    EXPECT_GT(length(pitch.state.wind - first), 0.1);
    EXPECT_NEAR(length(pitch.state.wind), 6, 2);
}

TEST(Party, APerfectShotSwishesInAnyWindAtAMovingHoop) {
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        Pitch pitch(party_setup("wind,moving-hoop", seed));
        Random random{seed};
        pitch.run(random.between(0.1F, 10));
        pitch.state.ball.position.y = 1;
        const float distance = random.between(3, 6);
        pitch.arm(0, distance, random.spread(0.9F));
        ASSERT_GE(pitch.jump_shot(0).quality, 0.875);
        const std::optional<Basket> basket = pitch.await<Basket>(3);
        ASSERT_TRUE(basket);
        EXPECT_EQ(basket->finish, Finish::swish);
    }
}

TEST(Party, TheArcShowsWhereTheBallGoesInWindAndOnTheMoon) {
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        Pitch pitch(party_setup("wind,moving-hoop", seed, seed % 2 == 0 ? "moon" : "park"));
        for (ErrorTier& tier : pitch.setup.tuning.shot.tiers) tier.error = 0;
        pitch.arm(0, 6);
        pitch.inputs[0].arc_long = -2;
        pitch.hold(pitch.inputs[0].charge, 0.6F);
        pitch.tick();
        const ArcPreview arc = preview_arc(pitch.setup, pitch.state, 0, {0, -2});
        const Ball& ball = pitch.state.ball;
        while (ball.velocity.y > 0 || ball.position.y > arc.landing.y) pitch.tick();
        EXPECT_LT(flat_distance(ball.position, arc.landing), 0.08) << seed;
    }
}

TEST(Party, ATrampolineThrowsARunnerToADunk) {
    Pitch pitch(party_setup("trampolines"));
    const Vec3 mat = on_floor(pitch.setup.court.trampolines[0].position);
    const Vec3 way = direction_of(flat(hoop_of(pitch.setup.court, 0).ring) - mat);
    pitch.place(0, mat - way * 3.0F, yaw_of(way));
    pitch.hand_to(0);
    pitch.inputs[0].move_forward = 1;
    ASSERT_TRUE(pitch.await<Sprung>(1));
    pitch.run(0.57F);
    // v² ÷ 2g, and the rounding of a body's velocity takes 1.5% off each tick's pull.
    EXPECT_NEAR(pitch.state.players[0].position.y, 9 * 9 / (2 * 9.81 * 1.6), 0.05);
    pitch.inputs[0].charge = true;
    EXPECT_EQ(pitch.await<Basket>(1).value_or(Basket{}).finish, Finish::dunk);
}

TEST(Party, ATrapdoorWarnsThenTakesTheBallAndGivesThePlayerBack) {
    Pitch pitch(party_setup("trapdoors"));
    pitch.setup.court.trapdoors.resize(1);
    pitch.place(0, on_floor(pitch.setup.court.trapdoors[0].position), 0);
    pitch.hand_to(0);
    EXPECT_EQ(pitch.await<Hatch>().value_or(Hatch{}).move, Hatch::Move::rattles);
    EXPECT_EQ(pitch.state.tick, to_ticks(1.5F));
    ASSERT_TRUE(pitch.await<Trapped>());
    EXPECT_EQ(pitch.state.tick, to_ticks(2.5F));
    pitch.run(0.6F);
    const Player& player = pitch.state.players[0];
    EXPECT_LT(player.position.y, -1);
    EXPECT_EQ(pitch.state.ball.holder, nobody);
    pitch.run(2);
    EXPECT_TRUE(player.grounded);
    EXPECT_EQ(pitch.all<Trapped>().size(), 1U);
}

TEST(Party, AShellFellsACarrierWhoStaysAndMissesOneWhoMoves) {
    for (const bool moves : {false, true}) {
        Pitch pitch(party_setup("cannons"));
        pitch.place(0, {}, 0);
        pitch.hand_to(0);
        ASSERT_TRUE(pitch.await<Salvo>());
        pitch.run(0.6F);
        pitch.inputs[0].move_right = moves ? 1 : 0;
        ASSERT_TRUE(pitch.await<Burst>());
        EXPECT_EQ(pitch.state.players[0].down_ticks == 0, moves);
        EXPECT_EQ(pitch.state.ball.holder == 0, moves);
    }
}

TEST(Party, EachOfThreeTeamsScoresOnTheOneHoopAndTheLastGetsTheBall) {
    for (int team = 0; team < 3; ++team) {
        Pitch pitch(party_setup("three-teams"));
        const int last = (team + 2) % 3;
        pitch.state.score = {10, 10, 10};
        pitch.state.score[last] = 4;
        pitch.arm(team + 3, 4);
        pitch.jump_shot(team + 3);
        const Basket basket = pitch.await<Basket>().value_or(Basket{});
        EXPECT_GT(basket.hoop.z, 0);
        EXPECT_EQ(pitch.state.score[team], 12);
        EXPECT_EQ(leader(pitch.state), team);
        ASSERT_TRUE(pitch.await<Restart>());
        EXPECT_EQ(pitch.state.ball.holder, last);
    }
}

TEST(Party, ThreeTeamsLineUpApartAndEquallyFarFromTheToss) {
    const hoops::Setup setup = party_setup("three-teams");
    for (int a = 0; a < 6; ++a) {
        EXPECT_NEAR(length(mark_of(setup, a, nobody)), length(mark_of(setup, a / 3 * 3, nobody)), 1e-4);
        for (int b = 0; b < a; ++b) {
            for (int possession = nobody; possession < 3; ++possession)
                EXPECT_GT(length(mark_of(setup, a, possession) - mark_of(setup, b, possession)), 1.5);
        }
    }
}

}  // namespace
}  // namespace recess::hoops
