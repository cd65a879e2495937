#include <gtest/gtest.h>

#include <filesystem>

#include "catalog/catalog.hpp"
#include "core/folders.hpp"
#include "games/hoops/rules/events.hpp"
#include "match/match.hpp"

namespace recess::hoops {
namespace {

void expect_a_real_match(const MatchOptions& options) {
    match::Match match(catalog::game("hoops"), options);
    int violations = 0;
    while (!match.finished()) {
        match.tick();
        for (const Event& event : match.events().as<Event>())
            violations += static_cast<int>(std::holds_alternative<ShotClock>(event));
    }
    for (const int points : match.state().as<State>().score) EXPECT_GE(points, 4);
    EXPECT_LE(violations, 1);
}

TEST(PartyBots, EachTeamScoresOnEveryCourtUnderEveryRule) {
    std::uint32_t seed = 0;
    for (const std::string court : {"park", "rooftop", "moon"}) {
        for (const std::string party : {"none", "wind", "trampolines", "trapdoors", "cannons", "moving-hoop",
                                        "three-teams", "mayhem", "mayhem,three-teams"}) {
            SCOPED_TRACE(testing::Message() << court << ' ' << party);
            expect_a_real_match(
                {.seed = ++seed, .named = {{"map", court}, {"party", party}, {"minutes", "3"}}});
        }
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(data_folder() / "hoops/courts"), {}), 3)
        << "a shipped court is not played above";
}

TEST(PartyBots, RookiesCopeAloneToo) {
    for (const std::string court : {"park", "moon"}) {
        for (const std::string party : {"mayhem", "mayhem,three-teams"}) {
            SCOPED_TRACE(testing::Message() << court << ' ' << party);
            expect_a_real_match(
                {.skills = {Skill::rookie}, .named = {{"map", court}, {"party", party}, {"team-size", "1"}}});
        }
    }
}

}  // namespace
}  // namespace recess::hoops
