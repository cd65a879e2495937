#include "hub/matches/matching.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"

namespace recess::hub {
namespace {

using Sides = std::set<std::multiset<double>>;

const std::map<std::string, int> many_rooms{{"eu", 1000}, {"us", 1000}};

/// The skills in each team of each match.
std::vector<Sides> matched(const Format& format, const std::vector<Party>& parties,
                           const std::map<std::string, int>& rooms = many_rooms) {
    std::vector<Sides> matches;
    for (const Lineup& lineup : make_lineups(format, parties, rooms)) {
        Sides& sides = matches.emplace_back();
        for (const std::vector<Placing>& team : lineup.teams) {
            std::multiset<double> skills;
            for (const Placing& player : team) skills.insert(parties[player.party].skills[player.member]);
            sides.insert(skills);
        }
    }
    return matches;
}

auto is_one_match(const Sides& sides) {
    return testing::Eq(std::vector<Sides>{sides});
}

TEST(Matching, TheGapWidensWithWaiting) {
    EXPECT_THAT(matched({}, {{{20}, 5}, {{30}}}), testing::IsEmpty());
    EXPECT_THAT(matched({}, {{{20}, 16}, {{30}}}), is_one_match({{20}, {30}}));
}

TEST(Matching, TheLongestWaitGetsTheLastRoomAndTheNearestRival) {
    EXPECT_THAT(matched({}, {{{40}, 1}, {{41}, 1}, {{25}, 2}, {{20}, 60}, {{18}}}, {{"eu", 1}}),
                is_one_match({{18}, {20}}));
}

TEST(Matching, TeamsAreEvenAndFriendsStayTogether) {
    const Format format{.team_size = 2};
    EXPECT_THAT(matched(format, {{{10}, 99}, {{20}}, {{30}}, {{40}}}), is_one_match({{10, 40}, {20, 30}}));
    EXPECT_THAT(matched(format, {{{10}, 99}, {{20}}, {{30, 40}}}), is_one_match({{10, 20}, {30, 40}}));
    // The nearest three would leave a seat that nobody fits.
    EXPECT_THAT(matched({.team_size = 3}, {{{20, 20}, 99}, {{21, 21}}, {{22}}, {{23, 23, 23}}}),
                is_one_match({{20, 20, 22}, {23, 23, 23}}));
}

TEST(Matching, OnlyCasualFillsWithBotsOrSplitsAParty) {
    const Format casual{.team_size = 3, .casual = true};
    EXPECT_THAT(matched(casual, {{{25}, bots_fill_after_s - 1}, {{26}}}), testing::IsEmpty());
    EXPECT_THAT(matched(casual, {{{25}, bots_fill_after_s}, {{26}}}), is_one_match({{25}, {26}}));
    EXPECT_THAT(matched({.team_size = 3}, {{{25}, 999}, {{26}}}), testing::IsEmpty());
    EXPECT_THAT(matched({.casual = true}, {{{25, 30}}}), is_one_match({{25}, {30}}));
    EXPECT_THAT(matched({}, {{{25, 30}}}), testing::IsEmpty());
}

TEST(Matching, ARegionIsKeptToAndAMapIsAWish) {
    const Format format{.maps = 3};
    EXPECT_THAT(matched(format, {{{25}, 999, "eu"}, {{25}, 999, "us"}}), testing::IsEmpty());
    EXPECT_EQ(make_lineups(format, std::vector<Party>{{{25}, 9}, {{25}, 0, "us"}}, many_rooms).at(0).region,
              "us");

    const auto maps_for = [&](double waited_s, std::uint32_t first, std::uint32_t second) {
        const std::vector<Party> parties{{{25}, waited_s, "", first}, {{25}, waited_s, "", second}};
        const std::vector<Lineup> lineups = make_lineups(format, parties, many_rooms);
        return lineups.empty() ? 0 : lineups[0].maps;
    };
    EXPECT_EQ(maps_for(0, 0, 0), 0b111);
    EXPECT_EQ(maps_for(0, 0b011, 0b110), 0b010);
    EXPECT_EQ(maps_for(0, 0b001, 0b100), 0);
    EXPECT_EQ(maps_for(any_map_after_s, 0b001, 0b100), 0b101);
}

TEST(Matching, ACrowdGivesFullTeamsAndNobodyTwice) {
    Random random = Random::stream(7, 0);
    std::vector<Party> parties(1000);
    for (Party& party : parties) {
        party.skills.assign(1 + random.below(3), 25 + random.bell(8));
        party.waited_s = random.between(0, 30);
        party.region = random.chance(0.5F) ? "eu" : "us";
    }
    std::set<std::pair<std::size_t, std::size_t>> seated;
    for (const Lineup& lineup : make_lineups({.team_size = 3}, parties, many_rooms)) {
        for (const std::vector<Placing>& team : lineup.teams) {
            EXPECT_EQ(team.size(), 3);
            for (const Placing& player : team) {
                EXPECT_TRUE(seated.emplace(player.party, player.member).second);
                EXPECT_EQ(parties[player.party].region, lineup.region);
                EXPECT_EQ(std::ranges::count(team, player.party, &Placing::party),
                          parties[player.party].skills.size());
            }
        }
    }
    EXPECT_GT(seated.size(), 1600);  // Of about 2,000.
}

}  // namespace
}  // namespace recess::hub
