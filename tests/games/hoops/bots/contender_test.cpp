#include "games/hoops/bots/contender.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "match/match.hpp"

namespace recess::hoops {
namespace {

/// A fifth of a second to react, and a tenth of a second either way on every press.
constexpr Knack person_knack{.reaction_s = 0.2F,
                             .hesitation_s = 0.2F,
                             .turn_speed = 6,
                             .pace = 1,
                             .timing_error_s = 0.1F,
                             .aim_error = 0.22F,
                             .dash_error = radians(12)};

constexpr std::uint32_t sampled_runs = 15;

match::Match match_of_heat(const Heat& heat, Skill skill, const PlayerKey& key = {}) {
    const Rules& rules = catalog::game("hoops");
    const Value setup = Value::of(official_setup(heat, key));
    return {rules, setup, match::bot_roster(rules, setup, {skill})};
}

int heat_score(const match::Match& match) {
    return match.rules().outcome(match.state()).score.at(0);
}

int bots_score(const Heat& heat, Skill skill) {
    match::Match match = match_of_heat(heat, skill);
    while (!match.finished()) match.tick();
    return heat_score(match);
}

int persons_score(Challenge challenge, std::uint32_t attempt) {
    match::Match match = match_of_heat({challenge}, Skill::pro);
    match.seat_person(0, "Someone");
    Contender person(person_knack, Random::stream(attempt, 0));
    while (!match.finished()) {
        match.set_input(0, Value::of(person.think(match.setup().as<Setup>(), match.state().as<State>())));
        match.tick();
    }
    return heat_score(match);
}

class EachChallenge : public testing::TestWithParam<Challenge> {
protected:
    /// From the lowest up. They are printed for docs/challenges.md.
    template <class Score>
    static std::vector<int> sample(std::string_view who, Score score) {
        std::vector<int> scores;
        for (std::uint32_t number = 1; number <= sampled_runs; ++number) scores.push_back(score(number));
        std::ranges::sort(scores);
        fmt::print("{} {}: {}\n", name_of(GetParam()), who, fmt::join(scores, " "));
        return scores;
    }

    static int rank_of(int score) { return medal_rank(GetParam(), score); }
};

TEST_P(EachChallenge, ALegendWinsGoldAndARookieNever) {
    const auto bot = [](Skill skill) {
        return [skill](std::uint32_t seed) { return bots_score({GetParam(), seed}, skill); };
    };
    EXPECT_EQ(rank_of(bot(Skill::legend)(standard_seed)), 3);
    EXPECT_EQ(rank_of(sample("legend", bot(Skill::legend))[sampled_runs / 5]), 3)
        << "on four layouts in five";
    EXPECT_LT(rank_of(sample("rookie", bot(Skill::rookie)).back()), 3);
}

TEST_P(EachChallenge, SomeoneWithAPersonsReactionsWinsBronzeOrSilver) {
    const std::vector<int> scores =
        sample("person", [](std::uint32_t attempt) { return persons_score(GetParam(), attempt); });
    EXPECT_GE(rank_of(scores[sampled_runs / 5]), 1);
    EXPECT_LE(rank_of(scores[sampled_runs * 4 / 5]), 2);
}

TEST_P(EachChallenge, TheFirstSeatsInputsAloneGiveTheSameRunUnderAnyKey) {
    match::Match first = match_of_heat({GetParam(), 9}, Skill::pro);
    match::Match again = match_of_heat({GetParam(), 9}, Skill::pro, {1, 2, 3});
    for (int seat = 0; seat < std::ssize(again.roster().seats); ++seat) {
        again.seat_person(seat, "Someone");
        again.set_input(seat, Value::of(Input{.move_right = 1, .jump = true, .charge = true}));
    }
    while (!first.finished()) {
        first.tick();
        again.set_input(0, Value::of(first.state().as<State>().players[0].input));
        again.tick();
    }
    EXPECT_GT(heat_score(first), 0);
    EXPECT_EQ(again.hash(), first.hash());
}

INSTANTIATE_TEST_SUITE_P(Hoops, EachChallenge, testing::ValuesIn(challenges),
                         [](const auto& test) { return std::string(name_of(test.param)); });

}  // namespace
}  // namespace recess::hoops
