#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "tests/replay/support.hpp"

namespace arena {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

/// Waits for another thread. The time allowed only ends a test that has already failed.
bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

replay::Tick frames_in(const replay::Store& store) {
    const auto info = store.info();
    return info ? info->frames : 0;
}

TEST(MemoryStore, KeepsTheLastSecondsUpToTheLatestFrame) {
    replay::MemoryStore memory(5);
    Recorder recorder({"arena", tick_rate}, {&memory});
    record_ticks(recorder, 100);
    for (int i = 0; i < 300; ++i) {
        record_ticks(recorder, 1);
        const replay::Info info = must(memory.info());
        ASSERT_EQ(info.end, recorder.time());
        ASSERT_GE(info.duration(), 5);
        ASSERT_LE(info.duration(), 5.25);
        ASSERT_LE(info.markers.size(), 3U);
    }
    Player player = must(Player::open(memory));
    EXPECT_FALSE(player.info().complete);
    EXPECT_EQ(player.roster().names[1].view(), "Cy") << "the roster in force outlives the frames before it";
}

TEST(MemoryStore, StaysWithinItsBytesEvenIfTimeStandsStill) {
    replay::MemoryStore memory(5, 20'000);
    Recorder recorder({"arena", 0}, {&memory});
    for (replay::Tick tick = 0; tick < 1000; ++tick) {
        recorder.record_at(0, state_at(tick));
        ASSERT_LE(memory.bytes(), 20'000U);
    }
    EXPECT_GT(memory.bytes(), 15'000U);
}

TEST(MemoryStore, GivesSteadySnapshotsWhileAnotherThreadRecords) {
    replay::MemoryStore memory(1);
    Recorder recorder({"arena", tick_rate}, {&memory});
    record_ticks(recorder, 1);
    const std::jthread game([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            record_ticks(recorder, 3);
            std::this_thread::sleep_for(20us);
        }
    });
    for (int i = 0; i < 50; ++i) {
        replay::Reader reader = must(replay::Reader::open(memory));
        ASSERT_EQ(exported(reader), trace(reader.info().first_tick, reader.info().frames));
    }
}

TEST(MemoryStore, SaysWhenNothingWasRecorded) {
    EXPECT_EQ(Player::open(replay::MemoryStore(5)).error().fault, replay::Fault::no_frame);
}

TEST(FileStore, LosesUnderTwoSecondsWhenTheProcessIsKilled) {
    const Scratch scratch;
    replay::FileStore file(scratch / "killed.replay");
    const auto play_until_killed = [&] {
        Recorder recorder({"arena", tick_rate, {{"map", "pit"}}}, {&file});
        record_ticks(recorder, 150);
        eventually([&] { return frames_in(file) > 150 - 2 * tick_rate; });
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(play_until_killed(), testing::KilledBySignal(SIGKILL), "");
    const replay::Info info = must(file.info());
    EXPECT_FALSE(info.complete);
    EXPECT_GT(info.frames, 150 - 2 * tick_rate);
    EXPECT_EQ(info.tags.at("map"), "pit");
    EXPECT_EQ(exported(file), trace(0, info.frames));
}

TEST(FileStore, WritesTheLastFramesOfAGameThatHasPaused) {
    const Scratch scratch;
    replay::FileStore file(scratch / "paused.replay");
    Recorder recorder({"arena", tick_rate}, {&file});
    record_ticks(recorder, 3);
    ASSERT_TRUE(eventually([&] { return frames_in(file) == 3; }));
    record_ticks(recorder, 3);
    ASSERT_TRUE(recorder.finish());
    EXPECT_EQ(exported(file), trace(0, 6));
}

TEST(FileStore, AFullDiskStopsThatStoreAloneAndKeepsWhatFitted) {
    BufferStore disk;
    disk.room = recorded(400).bytes.size() / 2;
    replay::MemoryStore memory(60);
    Recorder recorder({"arena", tick_rate}, {&disk, &memory});
    record_ticks(recorder, 400);
    ASSERT_TRUE(eventually([&] { return !recorder.status(); }));
    record_ticks(recorder, 10);
    EXPECT_EQ(recorder.finish().error().message, "buffer: the recording has stopped: no room");
    EXPECT_EQ(exported(memory), trace(0, 410));
    EXPECT_GT(frames_in(disk), 100);
    EXPECT_EQ(exported(disk), trace(0, frames_in(disk)));
}

TEST(FileStore, GivesTheSystemsReason) {
    const Scratch scratch;
    replay::FileStore nowhere(scratch / "no-folder/match.replay");
    EXPECT_THAT(record_match({&nowhere}, 5).error().message,
                HasSubstr("match.replay: cannot create the file: No such"));
    EXPECT_THAT(nowhere.info().error().message, HasSubstr("match.replay: cannot open the file: No such"));
    EXPECT_THAT(replay::FileStore(scratch / ".").info().error().message, HasSubstr("directory"));

    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "there is no /dev/full";
    replay::FileStore full("/dev/full");
    EXPECT_THAT(record_match({&full}, 5).error().message, HasSubstr("No space left on device"));
}

/// A device that accepts nothing until it is let go.
class StuckStore final : public replay::ByteStore {
public:
    std::promise<void> release;
    BufferStore buffer;

    std::string name() const override { return "stuck"; }
    replay::Result<std::unique_ptr<replay::ByteSource>> open_bytes() const override {
        return buffer.open_bytes();
    }
    replay::Result<std::unique_ptr<replay::ByteSink>> create_bytes() override {
        return {std::make_unique<Gate>(release.get_future(), must(buffer.create_bytes()))};
    }

private:
    struct Gate final : replay::ByteSink {
        Gate(std::future<void> signal, std::unique_ptr<replay::ByteSink> inner)
            : released(std::move(signal)), sink(std::move(inner)) {}
        replay::Status append(std::span<const std::byte> bytes) override {
            released.wait();
            return sink->append(bytes);
        }
        replay::Status close() override { return sink->close(); }
        std::future<void> released;
        std::unique_ptr<replay::ByteSink> sink;
    };
};

TEST(FileStore, TheGameGoesOnWhileTheDeviceIsStuck) {
    StuckStore store;
    Recorder recorder({"arena", tick_rate}, {&store});
    record_ticks(recorder, 25 * tick_rate);
    EXPECT_TRUE(store.buffer.bytes.empty());
    store.release.set_value();
    ASSERT_TRUE(recorder.finish());
    EXPECT_EQ(exported(store), trace(0, 25 * tick_rate));
}

}  // namespace
}  // namespace arena
