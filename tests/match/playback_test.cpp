// Recordings of real matches: played back, re-run, altered, and made by another version of the game.

#include "match/playback.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include <replay/file_store.hpp>
#include <replay/memory_store.hpp>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/state.hpp"
#include "match/match.hpp"
#include "match/recording.hpp"
#include "match/replay_errors.hpp"
#include "match/rerun.hpp"
#include "tests/support/scratch.hpp"

namespace recess::match {
namespace {

using testing::HasSubstr;

constexpr int recorded_ticks = 1200;

const Rules& hoops_rules() {
    return catalog::game("hoops");
}

/// `meddle` may change the match after each tick, before it is recorded.
Match record_bots(const Rules& rules, replay::Store& store, const std::function<void(Match&)>& meddle = {}) {
    Match match(rules, MatchOptions{.seed = 5});
    Recording recording(rules, match.setup(), {&store});
    while (match.ticks() < recorded_ticks) {
        match.tick();
        if (meddle) meddle(match);
        recording.add(match.last_tick());
    }
    return match;
}

schema::Node& field_of(schema::Node& node, std::string_view name) {
    return *std::ranges::find(node.children, name, &schema::Node::name);
}

void drop_field(schema::Node& node, std::string_view name) {
    std::erase_if(node.children, [&](const schema::Node& it) { return it.name == name; });
}

/// What an older Hoops might have had: a field more and some fewer, another order, and a coarser ball.
replay::Schemas older_schemas() {
    replay::Schemas schemas = replay_schemas(hoops_rules());
    schema::Node state = schemas.state.root();
    field_of(state, "shots").name = "crowd_noise";
    drop_field(field_of(state, "ball"), "spin");
    field_of(field_of(state, "ball"), "position").children[0].spec.precision = 0x1p-4;
    std::ranges::reverse(state.children);
    schemas.state = {std::move(state), schemas.state.alignment()};

    schema::Node setup = schemas.setup.root();
    drop_field(field_of(setup, "tuning"), "ball");
    schemas.setup = {std::move(setup), schemas.setup.alignment()};
    return schemas;
}

TEST(Rerun, EveryGamesRecordingPlaysAndReachesTheSameHash) {
    const test::Scratch folder;
    for (const Rules* rules : catalog::games()) {
        replay::FileStore file(folder / "match.replay");
        const Match match = record_bots(*rules, file);
        EXPECT_EQ(why_no_rerun(*rules, or_throw(replay::Reader::open(file))), std::nullopt);
        EXPECT_EQ(rerun(*rules, file).hash, match.hash());

        Playback playback(*rules, file);
        while (playback.time() < playback.end()) playback.advance(0.07);
        EXPECT_EQ(rules->schemas().state.hash(playback.state().data()), match.hash());
    }
}

TEST(Rerun, NamesTheTickAtWhichAScoreWasForged) {
    replay::MemoryStore store(60);
    record_bots(hoops_rules(), store, [](Match& match) {
        if (match.ticks() == 700) match.edit_state().as<hoops::State>().score[0] += 3;
    });
    EXPECT_THAT(test::error_of([&] { rerun(hoops_rules(), store); }), HasSubstr("tick 700 "));
}

TEST(Playback, RefusesAStateThatWouldMisleadTheView) {
    replay::MemoryStore store(60);
    record_bots(hoops_rules(), store, [](Match& match) {
        if (match.ticks() == recorded_ticks) match.edit_state().as<hoops::State>().players.pop_back();
    });
    Playback playback(hoops_rules(), store);
    EXPECT_THAT(test::error_of([&] { playback.seek(playback.end()); }), HasSubstr("5 players for 6 seats"));
}

TEST(Playback, PlaysAnotherSchemaAndOtherRulesWhichCannotBeRerun) {
    const test::Scratch folder;
    for (const auto& [version, reason] :
         {std::pair{hoops_rules().info().version, "another schema"}, {0, "other rules"}}) {
        replay::FileStore file(folder / "older.replay");
        Match match(hoops_rules(), MatchOptions{.seed = 5});
        const replay::Tags version_tag{{std::string(tags::rules_version), std::to_string(version)}};
        replay::Recorder recorder(older_schemas(), match.setup().data(),
                                  {"hoops", hoops::tick_rate, version_tag}, {&file});
        recorder.set_roster(&match.roster());
        for (; match.ticks() < recorded_ticks; match.tick()) recorder.record(match.state().data());
        recorder.record(match.state().data());
        or_throw(recorder.finish());

        Playback playback(hoops_rules(), file);
        playback.seek(playback.end());
        const auto& shown = playback.state().as<hoops::State>();
        const auto& played = match.state().as<hoops::State>();
        EXPECT_EQ(shown.players[3].position, played.players[3].position);
        EXPECT_EQ(shown.ball.position, glm::roundEven(played.ball.position * 16.0F) / 16.0F);
        EXPECT_EQ(shown.ball.spin, Vec3{});
        EXPECT_EQ(shown.shots, 0);
        EXPECT_EQ(playback.setup().as<hoops::Setup>().tuning.ball.radius,
                  match.setup().as<hoops::Setup>().tuning.ball.radius);
        EXPECT_THAT(why_no_rerun(hoops_rules(), or_throw(replay::Reader::open(file))),
                    testing::Optional(HasSubstr(reason)));
    }
}

/// Plays to the end, and names the highlights on the way.
std::vector<std::string_view> moments_in(Playback& playback, const Rules& rules) {
    std::vector<std::string_view> moments;
    while (playback.time() < playback.end()) {
        playback.advance(1.0 / 60);
        for (std::size_t i = 0; i < playback.events().size(); ++i) {
            if (const auto moment = rules.highlight(playback.events()[i])) moments.push_back(moment->name);
        }
    }
    return moments;
}

// The samples were recorded once, by the first release, and are never made again.

TEST(Playback, PlaysTheFirstReleasesHoops) {
    Playback playback(hoops_rules(), replay::FileStore("tests/match/samples/hoops-1.replay"));
    EXPECT_THAT(moments_in(playback, hoops_rules()), testing::ElementsAre("knock-down", "dunk", "three"));
    EXPECT_THAT(hoops_rules().outcome(playback.state()).score, testing::ElementsAre(3, 2));
}

TEST(Playback, PlaysTheFirstReleasesDuel) {
    const Rules& duel = catalog::game("duel");
    Playback playback(duel, replay::FileStore("tests/match/samples/duel-1.replay"));
    EXPECT_THAT(moments_in(playback, duel),
                testing::ElementsAre("combo", "knock-out", "special", "special", "knock-out"));
    EXPECT_THAT(duel.outcome(playback.state()).score, testing::ElementsAre(2, 0));
}

TEST(Playback, PlaysTheFirstReleasesTrail) {
    const Rules& trail = catalog::game("trail");
    Playback playback(trail, replay::FileStore("tests/match/samples/trail-1.replay"));
    EXPECT_THAT(moments_in(playback, trail), testing::ElementsAre("finish", "finish"));
    EXPECT_THAT(trail.outcome(playback.state()).times_ms, testing::ElementsAre(28891, 28866));
}

TEST(Playback, PlaysTheFirstReleasesOrbit) {
    const Rules& orbit = catalog::game("orbit");
    Playback playback(orbit, replay::FileStore("tests/match/samples/orbit-1.replay"));
    EXPECT_THAT(moments_in(playback, orbit), testing::ElementsAre("kill"));
    EXPECT_THAT(orbit.outcome(playback.state()).score, testing::ElementsAre(0, 1, 0, 0));
}

}  // namespace
}  // namespace recess::match
