#include <gtest/gtest.h>

#include <cstdio>
#include <map>
#include <string>

#include "catalog/catalog.hpp"
#include "match/match.hpp"
#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

match::Match bout(std::uint32_t seed, std::vector<Skill> skills, const char* rule_set) {
    return {catalog::game("duel"),
            MatchOptions{.seed = seed, .skills = std::move(skills), .named = {{"rules", rule_set}}}};
}

/// What a run of matches came to, counted from their events.
struct Season {
    std::array<int, 2> wins{};
    std::map<std::string, int> moves;
    std::map<Part, int> parts;
    int blows = 0;
    int blocked = 0;
    int guard_breaks = 0;
    int rounds = 0;
    int knockouts = 0;

    void add(const Event& event) {
        if (const auto* hit = std::get_if<Hit>(&event)) {
            ++moves[std::string(hit->move.view())];
            ++parts[hit->part];
            ++blows;
            blocked += static_cast<int>(hit->blocked);
        } else if (const auto* end = std::get_if<RoundEnd>(&event)) {
            ++rounds;
            knockouts += static_cast<int>(end->knockout);
        } else if (const auto* over = std::get_if<MatchOver>(&event);
                   over != nullptr && over->winner != nobody) {
            ++wins[over->winner];
        }
        guard_breaks += static_cast<int>(std::holds_alternative<GuardBreak>(event));
    }
};

Season play_season(std::uint32_t matches, const std::vector<Skill>& skills, const char* rule_set) {
    Season season;
    for (std::uint32_t seed = 1; seed <= matches; ++seed) {
        for (match::Match match = bout(seed, skills, rule_set); !match.finished();) {
            match.tick();
            for (const Event& event : match.events().as<Event>()) season.add(event);
        }
    }
    return season;
}

class Balance : public testing::TestWithParam<const char*> {};

TEST_P(Balance, ProsUseEverythingAndNeitherSideIsFavoured) {
    const Season season = play_season(100, {Skill::pro}, GetParam());
    std::printf("wins %d:%d, %d of %d blows blocked, %d guard breaks, %d knock-outs in %d rounds\n",
                season.wins[0], season.wins[1], season.blocked, season.blows, season.guard_breaks,
                season.knockouts, season.rounds);
    EXPECT_NEAR(season.wins[0], 50, 12);
    EXPECT_EQ(season.moves.size(), classic_setup().moves.size());
    EXPECT_EQ(std::ssize(season.parts), part_count);
    EXPECT_GT(season.blocked, season.blows / 6);
    EXPECT_GT(season.guard_breaks, 0);
    EXPECT_GT(season.knockouts, season.rounds * 3 / 4);
}

TEST_P(Balance, EachSkillBeatsTheOneBelow) {
    EXPECT_GE(play_season(24, {Skill::rookie, Skill::pro}, GetParam()).wins[1], 18);
    EXPECT_GE(play_season(24, {Skill::legend, Skill::pro}, GetParam()).wins[0], 18);
}

/// Walks into range, and types one move's inputs over and over with perfect aim at `part`.
Input repeat_move(const Setup& setup, const State& state, const Move& move, Part part) {
    const auto& [self, foe] = state.fighters;
    const bool following = stage_of(setup, self) == Stage::recovery && !setup.moves[self.strike.move].special;
    const std::size_t typed = following ? setup.moves[self.strike.move].inputs.size() : 0;
    const bool in_range = std::abs(foe.position.x - self.position.x) < 1.15F;
    Input input{.walk = in_range ? 0 : self.facing};
    input.aim_at(body_of(foe).volume(part).middle());
    const bool fresh = self.act == Act::free && self.strike.window_ticks == 0 && in_range;
    if (typed < move.inputs.size() && (following || fresh) && self.presses.empty() && state.tick % 2 == 0) {
        input.button(move.inputs[typed]) = true;
        if (move.hold != Hold::none) input.walk = move.hold == Hold::forward ? self.facing : -self.facing;
    }
    return input;
}

TEST_P(Balance, RepeatingAnyOneMoveLosesToAPro) {
    for (const Move& move : classic_setup().moves) {
        int wins = 0;
        std::uint32_t seed = 0;
        for (const Part part : {Part::head, Part::torso, Part::shin}) {
            int wins_here = 0;
            for (int repeat = 0; repeat < 3; ++repeat) {
                match::Match match = bout(++seed, {Skill::pro}, GetParam());
                match.seat_person(0, "Spammer");
                const auto& state = match.state().as<State>();
                while (!match.finished()) {
                    match.set_input(
                        0, Value::of(repeat_move(match.setup().as<duel::Setup>(), state, move, part)));
                    match.tick();
                }
                wins_here += static_cast<int>(leader(state) == 0);
            }
            EXPECT_LE(wins_here, 1) << move.name.view() << " at part " << static_cast<int>(part);
            wins += wins_here;
        }
        EXPECT_LE(wins, 2) << move.name.view();
    }
}

INSTANTIATE_TEST_SUITE_P(Rules, Balance, testing::Values("classic", "tactical"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace recess::duel
