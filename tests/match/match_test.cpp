#include "match/match.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/state.hpp"
#include "tests/support/pinned_matches.hpp"
#include "tests/support/scratch.hpp"

namespace recess::match {
namespace {

Match minute_of_hoops(std::uint32_t seed) {
    return {catalog::game("hoops"), {.seed = seed, .named = {{"minutes", "1"}}}};
}

TEST(Determinism, OneSeedGivesEachPinnedMatch) {
    for (const test::PinnedMatch& pinned : test::pinned_matches()) {
        Match match(catalog::game(pinned.game), pinned.options);
        while (!match.finished()) match.tick();
        EXPECT_EQ(match.rules().info().version, pinned.version) << pinned.name;
        EXPECT_EQ(fmt::format("{:016x}", match.hash()), pinned.hash) << pinned.name;
    }
}

TEST(Match, EveryTickFollowsFromTheDescribedStateAndTheInputsAlone) {
    for (const Rules* rules : catalog::games()) {
        Match match(*rules, MatchOptions{.seed = 5});
        const Schemas& schemas = rules->schemas();
        Values inputs(schemas.input.size(), max_seats);
        Values events(schemas.event.size(), 0);
        Value rerun = rules->start(match.setup());
        for (int tick = 0; tick < 6000; ++tick) {
            match.tick();
            rules->last_inputs(match.state(), inputs);
            rules->step(match.setup(), rerun, inputs, events);
            ASSERT_EQ(schemas.state.hash(rerun.data()), match.hash()) << tick;
            ASSERT_FALSE(schemas.state.validate(rerun.data()));
            for (std::size_t i = 0; i < events.size(); ++i) ASSERT_FALSE(schemas.event.validate(events[i]));
        }
    }
}

TEST(Match, APersonsInputIsClampedAndRepeats) {
    Match match = minute_of_hoops(2);
    match.seat_person(0, "You");
    match.set_input(
        0, Value::of(hoops::Input{.move_forward = 1e9F, .yaw = std::numeric_limits<float>::quiet_NaN()}));
    for (int tick = 0; tick < 3 * 120 + 25; ++tick) match.tick();
    EXPECT_NEAR(match.state().as<hoops::State>().players[0].velocity.z, 6.5, 0.01);
    EXPECT_FALSE(match.roster().seats[0].bot);
}

TEST(Match, SkillsGoByTeam) {
    const Rules& rules = catalog::game("hoops");
    const Match match(rules, {.skills = {Skill::rookie, Skill::legend}});
    for (const Seat& seat : match.roster().seats)
        EXPECT_EQ(seat.skill, seat.team == 0 ? Skill::rookie : Skill::legend);
    EXPECT_THAT(test::error_of([&] { bot_roster(rules, match.setup(), std::vector(3, Skill::pro)); }),
                testing::HasSubstr("--skill names 3 skills"));
}

}  // namespace
}  // namespace recess::match
