#include <gmock/gmock.h>

#include "tests/replay/support.hpp"

namespace arena {
namespace {

using replay::Fault;
using replay::Reader;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Recording, ExportEqualsTheLiveTraceInEveryStore) {
    const Scratch scratch;
    replay::FileStore file(scratch / "match.replay");
    replay::MemoryStore memory(60);
    ASSERT_TRUE(record_match({&file, &memory}, 200));
    for (const replay::Store* store : std::vector<replay::Store*>{&file, &memory}) {
        EXPECT_EQ(exported(*store), trace(0, 200));
        Reader typed = must(Reader::open(*store, schemas()));
        EXPECT_EQ(exported(typed), trace(0, 200));
        EXPECT_TRUE(typed.stored_schemas() == schemas());
        EXPECT_TRUE(typed.verify());
        EXPECT_TRUE(typed.damage().empty());
    }
}

TEST(Recording, ALineHasTheTickTheStateAndTheEvents) {
    const State state;
    const std::vector<Event> events{Whistle{}, Fire{1, 0.26F}};
    std::string line;
    replay::write_json_line(schemas(), {3, 0, &state, events.data(), 2}, line);
    EXPECT_EQ(line, R"({"tick":3,"state":)" + schemas().state.json(&state) +
                        R"(,"events":[{"type":"whistle"},{"type":"fire","rocket":1,"power":0.25}]})"
                        "\n");
}

TEST(Recording, KeepsTagsMarkersSetupAndRosters) {
    const BufferStore store = recorded(100);
    const replay::Info info = must(store.info());
    EXPECT_EQ(info.game, "arena");
    EXPECT_EQ(info.frames, 100);
    EXPECT_EQ(info.duration(), 99.0 / tick_rate);
    EXPECT_TRUE(info.complete);
    EXPECT_EQ(info.tags, (replay::Tags{{"map", "pit"}, {"score", "2-1"}}));
    EXPECT_THAT(info.markers, ElementsAre(replay::Marker{"goal", 39.0 / tick_rate, 0.5F, 0},
                                          replay::Marker{"goal", 79.0 / tick_rate, 0.5F, 1}));

    Reader reader = must(Reader::open(store, schemas()));
    const arena::Setup setup = match_setup();
    EXPECT_EQ(schemas().setup.hash(reader.setup()), schemas().setup.hash(&setup));
    EXPECT_THAT(reader.roster_ticks(), ElementsAre(0, 50));
    EXPECT_EQ(schemas().roster.json(reader.roster(49)), R"({"names":["Ada","Bo"]})");
    EXPECT_EQ(schemas().roster.json(reader.roster(50)), R"({"names":["Ada","Cy"]})");
}

TEST(Recording, ListingAndSeekingReadLittleOfALongReplay) {
    const BufferStore store = recorded(6000);
    EXPECT_EQ(must(store.info()).frames, 6000);
    Reader reader = must(Reader::open(store));
    EXPECT_EQ(must(reader.frame_at(200)).tick, 200 * tick_rate);
    EXPECT_LT(store.bytes_read, store.bytes.size() / 10);
}

TEST(Recording, FramesMayCarryTheirOwnTime) {
    BufferStore store;
    Recorder recorder({"arena", 0}, {&store});
    const std::vector<double> given{0.5, 0.516667, 0.6, 0.55, 7, 7.0000004, 9.25};
    for (const double time : given) recorder.record_at(time, state_at(recorder.next_tick()));
    ASSERT_TRUE(recorder.finish());

    Reader reader = must(Reader::open(store));
    std::vector<double> times;
    for (replay::Tick tick = 0; tick < 7; ++tick) times.push_back(must(reader.frame(tick)).time);
    EXPECT_THAT(times, ElementsAre(0.5, 0.516667, 0.6, 0.6, 7, 7, 9.25));

    Player player = must(Player::open(store));
    player.seek(0.6 + 6.4 / 4);
    EXPECT_FLOAT_EQ(player.state().fighters[0].position.x, 3.25F / tick_rate);
}

TEST(Recording, MayStartLateAndSkipTicks) {
    BufferStore store;
    Recorder recorder({"arena", tick_rate}, {&store});
    recorder.skip_to(1000);
    record_ticks(recorder, 5);
    recorder.skip_to(1010);
    record_ticks(recorder, 5);
    ASSERT_TRUE(recorder.finish());
    EXPECT_EQ(exported(store), trace(1000, 5) + trace(1010, 5));
    EXPECT_EQ(must(Reader::open(store)).frame(1007).error().fault, Fault::no_frame);
}

TEST(Recording, WithNoFramesOpensButCannotPlay) {
    const BufferStore store = recorded(0);
    EXPECT_EQ(must(store.info()).frames, 0);
    EXPECT_EQ(Player::open(store).error().fault, Fault::no_frame);
}

TEST(Recording, LeavesOutANotePastTheLimitsAndGoesOn) {
    BufferStore store;
    Recorder recorder({"arena", tick_rate}, {&store});
    recorder.tag("essay", std::string(replay::limits::tag_value_bytes + 1, 'x'));
    record_ticks(recorder, 3);
    EXPECT_THAT(recorder.finish().error().message, HasSubstr("essay"));
    EXPECT_EQ(exported(store), trace(0, 3));
}

TEST(Recording, RefusesAStatePastTheLimitsBeforeTouchingTheStore) {
    BufferStore store = recorded(3);
    replay::RecorderOf<std::array<char, replay::limits::state_cells>> recorder({"huge", 60}, {&store});
    EXPECT_THAT(recorder.status().error().message, HasSubstr("the state is past the limit of 65536 cells"));
    EXPECT_EQ(exported(store), trace(0, 3));
}

TEST(Recording, ReportsTheWrongKindOfClock) {
    Recorder fixed({"arena", tick_rate}, {});
    fixed.record_at(1, {});
    EXPECT_EQ(fixed.status().error().fault, Fault::misuse);
    Recorder timed({"arena", 0}, {});
    timed.record({});
    EXPECT_EQ(timed.status().error().fault, Fault::misuse);
    EXPECT_EQ(Recorder({"arena", -1}, {}).status().error().fault, Fault::past_limits);
}

TEST(Clip, KeepsTheFramesMarkersAndRosterOfItsTime) {
    const BufferStore whole = recorded(200);
    Reader reader = must(Reader::open(whole));
    BufferStore clip;
    ASSERT_TRUE(replay::cut(reader, 4, 7, clip, {{"title", "Best"}}));
    EXPECT_EQ(exported(clip), trace(4 * tick_rate, 3 * tick_rate + 1));

    Player player = must(Player::open(clip));
    EXPECT_TRUE(player.info().complete);
    EXPECT_TRUE(player.reader().stored_schemas() == schemas());
    EXPECT_EQ(player.info().tags, (replay::Tags{{"map", "pit"}, {"score", "2-1"}, {"title", "Best"}}));
    EXPECT_THAT(player.info().markers, ElementsAre(replay::Marker{"goal", 79.0 / tick_rate, 0.5F, 1}));
    EXPECT_EQ(player.roster().names[1].view(), "Cy");
    EXPECT_EQ(player.setup().friction, 0.123F);
}

TEST(Clip, NeverDestroysAFileForNothing) {
    const Scratch scratch;
    replay::FileStore file(scratch / "match.replay");
    ASSERT_TRUE(record_match({&file}, 50));
    Reader reader = must(Reader::open(file));
    replay::FileStore same(scratch / "./match.replay");
    EXPECT_EQ(replay::cut(reader, 0, 1, same).error().fault, Fault::misuse);
    EXPECT_EQ(exported(file), trace(0, 50));

    BufferStore other = recorded(3);
    EXPECT_THAT(replay::cut(reader, 10, 20, other).error().message, HasSubstr("runs from 0.00 s to 3.06 s"));
    EXPECT_EQ(exported(other), trace(0, 3));
}

}  // namespace
}  // namespace arena
