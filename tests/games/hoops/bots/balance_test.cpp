#include <gtest/gtest.h>

#include <map>

#include "catalog/catalog.hpp"
#include "games/hoops/bots/brain.hpp"
#include "match/match.hpp"
#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

struct Rate {
    int hits = 0;
    int tries = 0;

    void add(bool hit) {
        hits += static_cast<int>(hit);
        ++tries;
    }
    double share() const { return static_cast<double>(hits) / tries; }
};

/// What a run of matches came to, counted from their events.
struct Season {
    std::array<double, 2> points{};  ///< A match.
    std::array<Rate, 2> wins;
    Rate shots;                      ///< Blocked ones count as misses.
    Rate shots_and_dunks;            ///< As in the box score.
    std::array<Rate, 4> by_quality;  ///< Unblocked: from 0.875, 0.7, 0.55, and below.
    Rate with_three;
    Rate with_knockdown;
    int most_violations = 0;
};

void add_match(match::Match match, Season& season) {
    struct Try {
        float quality = 0;
        bool blocked = false;
        bool made = false;
    };
    std::map<int, Try> tries;
    int threes = 0;
    int knockdowns = 0;
    int violations = 0;
    while (!match.finished()) {
        match.tick();
        for (const Event& event : match.events().as<Event>()) {
            if (const auto* shot = std::get_if<Shot>(&event)) tries[shot->id].quality = shot->quality;
            if (const auto* block = std::get_if<Block>(&event)) tries[block->shot].blocked = true;
            if (const auto* basket = std::get_if<Basket>(&event)) {
                tries[basket->shot].made = true;
                threes += static_cast<int>(basket->points == 3);
            }
            knockdowns += static_cast<int>(std::holds_alternative<Knockdown>(event));
            violations += static_cast<int>(std::holds_alternative<ShotClock>(event));
        }
    }
    tries.erase(0);
    for (const auto& [id, it] : tries) {
        season.shots.add(it.made);
        const int tier = it.quality >= 0.875F ? 0 : it.quality >= 0.7F ? 1 : it.quality >= 0.55F ? 2 : 3;
        if (!it.blocked) season.by_quality[tier].add(it.made);
    }
    const auto& state = match.state().as<State>();
    for (const Player& player : state.players) {
        season.shots_and_dunks.hits += player.statistics.made;
        season.shots_and_dunks.tries += player.statistics.shots;
    }
    for (const int team : {0, 1}) {
        season.points[team] += state.score[team];
        season.wins[team].add(state.score[team] > state.score[1 - team]);
    }
    season.with_three.add(threes > 0);
    season.with_knockdown.add(knockdowns > 0);
    season.most_violations = std::max(season.most_violations, violations);
}

Season play_season(int matches, MatchOptions options) {
    Season season;
    for (options.seed = 1; options.seed <= static_cast<std::uint32_t>(matches); ++options.seed) {
        add_match({catalog::game("hoops"), options}, season);
    }
    for (double& points : season.points) points /= matches;
    return season;
}

void expect_between(const char* what, double value, double low, double high) {
    std::printf("%-34s %6.3f  (%g to %g)\n", what, value, low, high);
    EXPECT_TRUE(value >= low && value <= high) << what;
}

TEST(Balance, TwoHundredProMatches) {
    const Season season = play_season(200, {});
    for (const int team : {0, 1}) {
        expect_between("points a team", season.points[team], 12, 50);
        expect_between("share of wins", season.wins[team].share(), 0.4, 0.6);
    }
    expect_between("shots made", season.shots.share(), 0.35, 0.65);
    expect_between("shots made, with dunks", season.shots_and_dunks.share(), 0.35, 0.65);
    expect_between("matches with a three", season.with_three.share(), 0.51, 1);
    expect_between("matches with a knock-down", season.with_knockdown.share(), 0.51, 1);
    expect_between("most shot-clock violations", season.most_violations, 0, 2);
    expect_between("made at quality 0.875 and up", season.by_quality[0].share(), 1, 1);
    expect_between("made at quality 0.7 to 0.875", season.by_quality[1].share(), 0.55, 0.8);
    expect_between("made at quality 0.55 to 0.7", season.by_quality[2].share(), 0.2, 0.45);
    expect_between("made below quality 0.55", season.by_quality[3].share(), 0, 0.149);
}

TEST(Balance, EachSkillBeatsTheOneBelow) {
    expect_between("pro over rookie",
                   play_season(20, {.skills = {Skill::rookie, Skill::pro}}).wins[1].share(), 0.75, 1);
    expect_between("legend over pro",
                   play_season(20, {.skills = {Skill::legend, Skill::pro}}).wins[0].share(), 0.75, 1);
}

TEST(Balance, SmallerTeamsPlayARealGameToo) {
    for (const char* size : {"1", "2"}) {
        const Season season = play_season(8, {.named = {{"team-size", size}}});
        expect_between("points of the weaker team", std::min(season.points[0], season.points[1]), 12, 60);
        EXPECT_LE(season.most_violations, 2);
    }
}

/// Lets a pro bot play `seat` for a while, and everyone else do as their inputs say.
void let_bot_play(Pitch& pitch, Brain& brain, int seat, float seconds) {
    for (int i = 0; i < to_ticks(seconds); ++i) {
        pitch.inputs[seat] = brain.think(pitch.setup, pitch.state);
        pitch.tick();
    }
}

TEST(Bots, PassToAPersonWhoIsOpenAndCalls) {
    Pitch pitch;
    pitch.arm(2, 10);
    pitch.place(0, {5, 0, 6}, 0);
    pitch.inputs[0].yaw = yaw_of(pitch.state.players[2].position - pitch.state.players[0].position);
    pitch.inputs[0].pass = true;
    Brain brain(pitch.setup, 2, Skill::pro);
    let_bot_play(pitch, brain, 2, 1.5F);
    EXPECT_EQ(pitch.state.ball.holder, 0);
}

TEST(Bots, WaitForAPersonWhoCallsToTurnRound) {
    Pitch pitch;
    pitch.arm(2, 14);
    pitch.place(0, {5, 0, 9}, 0);
    pitch.inputs[0].pass = true;
    Brain brain(pitch.setup, 2, Skill::pro);
    let_bot_play(pitch, brain, 2, 0.6F);
    EXPECT_TRUE(pitch.all<Pass>().empty());
    pitch.inputs[0].yaw = yaw_of(pitch.state.players[2].position - pitch.state.players[0].position);
    let_bot_play(pitch, brain, 2, 1.5F);
    EXPECT_EQ(pitch.state.ball.holder, 0);
}

TEST(Bots, FetchALooseBallThatANearerPersonHasNotSeen) {
    Pitch pitch;
    pitch.place(0, flat(pitch.state.ball.position) + Vec3{0, 0, 1.5F}, 0);
    Brain brain(pitch.setup, 2, Skill::pro);
    let_bot_play(pitch, brain, 2, 2.2F);
    ASSERT_FALSE(pitch.all<Catch>().empty());
    EXPECT_EQ(pitch.all<Catch>()[0].player, 2);
}

TEST(Bots, KeepOutOfTheirTeamMatesWay) {
    Rate touching;
    for (std::uint32_t seed = 1; seed <= 3; ++seed) {
        match::Match match(catalog::game("hoops"), {.seed = seed});
        while (!match.finished()) {
            match.tick();
            const auto& state = match.state().as<State>();
            if (state.phase != Phase::live) continue;
            for (int seat = 0; seat < max_players; ++seat) {
                const Player& mate = state.players[(seat + 2) % max_players];
                touching.add(flat_distance(state.players[seat].position, mate.position) < 0.82F);
            }
        }
    }
    expect_between("time that two team-mates touch", touching.share(), 0, 0.01);
}

TEST(Bots, TakeAPersonsTimeToReact) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        Pitch pitch;
        pitch.setup.seed = seed;
        pitch.setup.tuning.pro.aggression = 0;
        pitch.arm(0, 7);
        pitch.place(1, {0, 0, 6}, pi);
        Brain brain(pitch.setup, 1, Skill::pro);
        let_bot_play(pitch, brain, 1, 1);
        pitch.inputs[0].move_right = 1;
        let_bot_play(pitch, brain, 1, 0.16F);
        EXPECT_LT(std::abs(pitch.state.players[1].velocity.x), 0.3);
        let_bot_play(pitch, brain, 1, 0.5F);
        EXPECT_LT(pitch.state.players[1].velocity.x, -2);
    }
}

}  // namespace
}  // namespace recess::hoops
