#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "catalog/catalog.hpp"
#include "core/looks.hpp"
#include "games/hoops/league/archive.hpp"
#include "profile/store.hpp"
#include "tests/support/scratch.hpp"

namespace recess::league {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Made-up results, in which each team scores what `scoring` says.
void add_round_by(Season& season, const std::array<int, team_count>& scoring) {
    std::vector<Result> results;
    for (const Fixture& fixture : season.fixtures(season.round())) {
        Result& result =
            results.emplace_back(Result{fixture, {scoring[fixture.teams[0]], scoring[fixture.teams[1]]}});
        for (const int side : {0, 1}) result.box[2 + side] = {.points = result.score[side], .knockdowns = 7};
    }
    season.add_round(results);
}

constexpr std::array<int, team_count> rising{10, 11, 12, 13, 14, 15, 16, 17};

Franchise new_franchise() {
    Franchise franchise{.seed = 0xF0000001, .team = 2, .skill = Skill::legend, .minutes = 1};
    franchise.begin_season();
    return franchise;
}

TEST(Season, EveryPairMeetsOnceAndHomeMatchesAreShared) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        std::set<std::pair<int, int>> pairs;
        std::map<int, int> at_home;
        for (int round = 0; round < regular_rounds; ++round) {
            std::set<int> busy;
            for (const Fixture& fixture : Season{seed}.fixtures(round)) {
                pairs.emplace(std::ranges::min(fixture.teams), std::ranges::max(fixture.teams));
                busy.insert(fixture.teams.begin(), fixture.teams.end());
                ++at_home[fixture.teams[0]];
            }
            EXPECT_EQ(std::ssize(busy), team_count);
        }
        EXPECT_EQ(pairs.size(), 28U);
        for (int team = 0; team < team_count; ++team) EXPECT_THAT(at_home[team], testing::AnyOf(3, 4));
    }
}

TEST(Season, TheTopFourPlayOffAndADrawThereFavoursTheHigherPlace) {
    Season season{3};
    while (season.round() < regular_rounds) add_round_by(season, rising);
    EXPECT_EQ(season.table().front().points(), 14);
    EXPECT_THAT(season.fixtures(semi_final_round),
                testing::ElementsAre(Fixture{7, {7, 4}}, Fixture{7, {6, 5}}));
    EXPECT_TRUE(season.fixtures(final_round).empty());
    EXPECT_FALSE(season.next_fixture_of(3));

    add_round_by(season, {0, 0, 0, 0, 30, 20, 20, 10});
    EXPECT_THAT(season.fixtures(final_round), testing::ElementsAre(Fixture{8, {6, 4}}));
    EXPECT_FALSE(season.champion());
    add_round_by(season, {0, 0, 0, 0, 30, 0, 20, 0});
    EXPECT_EQ(season.champion(), 4);
    EXPECT_EQ(season.place_of(4), 3);

    const Leader best = season.leaders(&hoops::Statistics::points).front();
    EXPECT_EQ(std::tuple(best.team, best.player, best.total, best.matches), std::tuple(4, 1, 7 * 14 + 60, 9));
}

TEST(Season, RefusesResultsOfOtherFixtures) {
    Season season{3};
    EXPECT_THROW(season.add_round({Result{{0, {0, 0}}}}), Error);
    EXPECT_TRUE(season.results.empty());
}

TEST(Fixtures, AreRealMatchesWithValidSetupsThatRepeat) {
    const Rules& rules = catalog::game("hoops");
    const Franchise franchise = new_franchise();
    const Teams teams = stock_teams();
    for (const Result& result : simulate_round(rules, teams, franchise)) {
        match::Match again = stage(rules, teams, franchise, result.fixture);
        EXPECT_FALSE(rules.schemas().setup.validate(again.setup().data()));
        EXPECT_EQ(again.setup().as<hoops::Setup>().clubs[1].name, teams[result.fixture.teams[1]].club.name);
        while (!again.finished()) again.tick();
        EXPECT_THAT(rules.outcome(again.state()).score, testing::ElementsAreArray(result.score));
    }
}

TEST(Fixtures, VisitorsChangeAJerseyThatClashes) {
    const hoops::Jersey blue{.cloth = 0x2D7FF9};
    const hoops::Jersey white{.cloth = 0xFFFFFF};
    EXPECT_EQ(away_jersey(blue, {.cloth = 0xFF7A1A}).cloth, 0xFF7A1AU);
    EXPECT_GT(away_jersey(blue, {.cloth = 0x2D5FE0}).cloth, 0xF00000U);
    EXPECT_LT(away_jersey(white, white).cloth, 0x400000U);
}

TEST(Fixtures, NoTeamMateIsThePlayersTwin) {
    for (const Team& team : stock_teams()) {
        for (int own = 0; own < looks::stock_count; ++own) {
            const auto [first, second, third] = looks_of(team, own);
            EXPECT_EQ(first, own);
            EXPECT_FALSE(looks::same_face(first, second) || looks::same_face(first, third) ||
                         looks::same_face(second, third));
        }
    }
}

class Archive : public testing::Test {
protected:
    void play_round(profile::Vault& vault, Franchise& franchise) const {
        add_round_by(franchise.seasons.back(), rising);
        save_round(vault, id_, franchise);
    }

    test::Scratch folder_;
    profile::Vault vault_{folder_.path()};
    int id_ = profile::create(vault_, "Ada", 0);
};

TEST_F(Archive, KeepsAClubOfOddNamesAndEverySeason) {
    Franchise franchise = new_franchise();
    hoops::Club& club = franchise.own_club.emplace();
    club.town = "'); DROP TABLE x;--";
    club.name = "\"%s\" {} 🏀";
    club.jersey = {0x010203, 0xFFFFFF, 0, hoops::JerseyPattern::halves};
    club.crest.layers = {{hoops::Shape::moon, 0xABCDEF, 150, -100, 100, -180}, {}};
    club.crest.picture = {0, 0xF00F, 0x0012};
    found(vault_, id_, franchise);
    while (!franchise.season().over()) play_round(vault_, franchise);
    franchise.begin_season();
    franchise.minutes = 5;
    amend(vault_, id_, franchise);
    play_round(vault_, franchise);

    profile::Vault later(folder_.path());
    const Franchise loaded = load(later, id_).value_or(Franchise{});
    ASSERT_EQ(loaded.seasons.size(), 2U);
    const schema::Schema fields = schema::of<hoops::Club>();
    EXPECT_EQ(fields.json(&loaded.field(stock_teams())[2].club),
              fields.json(&franchise.field(stock_teams())[2].club));
    EXPECT_EQ(std::tuple(loaded.seed, loaded.team, loaded.skill, loaded.minutes),
              std::tuple(franchise.seed, 2, Skill::legend, 5));
    EXPECT_EQ(loaded.seasons[0].champion(), 7);
    EXPECT_EQ(loaded.season().round(), 1);
    EXPECT_EQ(loaded.season().leaders(&hoops::Statistics::knockdowns).front().total, 7);
    EXPECT_FALSE(load(later, profile::create(later, "Bo", 1)));

    profile::erase(later, id_);
    EXPECT_EQ(
        later.database().number("SELECT (SELECT count(*) FROM box_scores) + count(*) FROM crest_layers"), 0);
}

TEST_F(Archive, RefusesARoundThatAnotherCopyHasPlayed) {
    Franchise first = new_franchise();
    Franchise second = first;
    found(vault_, id_, first);
    profile::Vault other(folder_.path());
    play_round(vault_, first);
    add_round_by(second.seasons.back(), {});
    EXPECT_THAT([&] { save_round(other, id_, second); }, ThrowsMessage<Error>(HasSubstr("another window")));
    EXPECT_THROW(play_round(other, second), Error);
    EXPECT_EQ(load(other, id_).value_or(second).season().round(), 1);
}

TEST_F(Archive, RefusesResultsThatWereNeverScheduled) {
    Franchise franchise = new_franchise();
    found(vault_, id_, franchise);
    play_round(vault_, franchise);
    vault_.database().run("UPDATE fixtures SET away = 99");
    EXPECT_THAT([&] { load(vault_, id_); }, ThrowsMessage<Error>(HasSubstr("round 1")));
}

TEST(Migration, GivesAnOlderProfileALeague) {
    const test::Scratch folder;
    const int id = [&] {
        profile::Vault old(folder.path(), profile::migrations().first(1));
        return profile::create(old, "Ada", 3);
    }();
    profile::Vault vault(folder.path());
    found(vault, id, new_franchise());
    EXPECT_TRUE(load(vault, id));
    EXPECT_EQ(profile::list(vault).at(0).name, "Ada");
}

}  // namespace
}  // namespace recess::league
