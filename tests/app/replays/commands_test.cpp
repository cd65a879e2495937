// `recess sim --record` and `recess replay`, as a user runs them.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "core/files.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view short_match = "sim hoops --team-size 1 --minutes 0.2 --seed 3";

std::ptrdiff_t lines_in(std::string_view text) {
    return std::ranges::count(text, '\n');
}

class ReplayCommands : public testing::Test {
protected:
    Ended recess(const std::string& arguments) { return run_command(home_, "recess " + arguments); }

    std::string output_of(const std::string& arguments) {
        const Ended ended = recess(arguments);
        EXPECT_EQ(ended.code, 0) << arguments << '\n' << ended.err;
        return ended.out;
    }

    /// To match.replay and trace.jsonl. Returns the result.
    json record() {
        return json::parse(
            output_of(fmt::format("{} --record match.replay --trace trace.jsonl --json", short_match)));
    }

    void expect_failure(const std::string& arguments, const std::string& cause) {
        const Ended ended = recess(arguments);
        EXPECT_EQ(ended.code, 1) << arguments;
        EXPECT_THAT(ended.err, HasSubstr(cause)) << arguments;
    }

    void write(const std::string& name, std::string_view bytes) { write_file(home_.path() / name, bytes); }

    Scratch home_;
};

TEST_F(ReplayCommands, ExportIsTheTraceByteForByteAndVerifyReachesTheSameHash) {
    const json result = record();
    EXPECT_EQ(lines_in(home_.read("trace.jsonl")), result.at("ticks"));
    EXPECT_TRUE(output_of("replay export match.replay") == home_.read("trace.jsonl"));

    const json verdict = json::parse(output_of("replay verify match.replay --json"));
    EXPECT_EQ(verdict.at("hash"), result.at("hash"));
    EXPECT_EQ(verdict.at("rerun"), true);
    EXPECT_EQ(verdict.at("from_start"), true);

    const json info = json::parse(output_of("replay info match.replay --json"));
    for (const char* field : {"game", "ticks", "tick_rate"}) EXPECT_EQ(info.at(field), result.at(field));
    EXPECT_EQ(info.at("complete"), true);
    EXPECT_EQ(info.at("players").at(1).at("name"), result.at("players").at(1).at("name"));
    EXPECT_EQ(info.at("tags").at("score"),
              result.at("score").at(0).dump() + '-' + result.at("score").at(1).dump());
    EXPECT_FALSE(info.at("markers").empty());
}

TEST_F(ReplayCommands, ACutHoldsJustItsRangeAndIsProvedFromItsFirstState) {
    record();
    output_of("replay cut match.replay --from 4 --to 6 --out clip.replay");
    const std::string clip = output_of("replay export clip.replay");
    EXPECT_EQ(lines_in(clip), 2 * 120 + 1);
    EXPECT_TRUE(clip.starts_with(R"({"tick":480,)"));
    EXPECT_NE(home_.read("trace.jsonl").find(clip), std::string::npos);
    EXPECT_TRUE(clip == output_of("replay export match.replay --from 4 --to 6"));
    EXPECT_EQ(json::parse(output_of("replay verify clip.replay --json")).at("from_start"), false);
    EXPECT_EQ(json::parse(output_of("replay info clip.replay --json")).at("tags").at("keep"), "clip");
    expect_failure("sim hoops --record both --trace ./both", "Give each its own");
    expect_failure("sim duel --team-size 2", "--team-size is not an option of Duel");

    const std::string whole = home_.read("match.replay");
    expect_failure("replay cut match.replay --from 6 --to 4 --out clip.replay", "--from");
    expect_failure("replay cut match.replay --from 900 --to 901 --out clip.replay", "runs from");
    expect_failure("replay cut match.replay --from 4 --to 6 --out ./match.replay", "match.replay");
    EXPECT_TRUE(home_.read("match.replay") == whole);
}

TEST_F(ReplayCommands, AKilledProcessLeavesAReplayOfWhatItHadWritten) {
    Process sim(home_,
                "recess sim hoops --team-size 1 --minutes 120 --record match.replay --trace trace.jsonl");
    ASSERT_TRUE(eventually([&] { return home_.read("match.replay").size() > 12'000 || !sim.running(); }));
    sim.signal(SIGKILL);
    ASSERT_EQ(sim.wait().code, -SIGKILL);

    const Ended info = recess("replay info match.replay --json");
    EXPECT_EQ(info.code, 0);
    EXPECT_EQ(json::parse(info.out).at("complete"), false);
    EXPECT_THAT(info.err, HasSubstr("match.replay"));

    // Either file may be the one that was behind.
    const std::string kept = output_of("replay export match.replay");
    const std::string traced = home_.read("trace.jsonl");
    EXPECT_GT(lines_in(kept), 120);
    EXPECT_TRUE(traced.starts_with(kept) || kept.starts_with(traced));
    expect_failure("replay verify match.replay", "match.replay");
}

TEST_F(ReplayCommands, ASignalFinishesTheRecording) {
    Process sim(home_, "recess sim hoops --minutes 120 --record match.replay");
    ASSERT_TRUE(eventually([&] { return home_.read("match.replay").size() > 12'000 || !sim.running(); }));
    sim.signal(SIGTERM);
    EXPECT_EQ(sim.wait().code, 0);
    EXPECT_EQ(json::parse(output_of("replay info match.replay --json")).at("complete"), true);
}

TEST_F(ReplayCommands, AFlippedByteIsReportedWithItsTimeAndTheRestIsExported) {
    record();
    std::string bytes = home_.read("match.replay");
    bytes[bytes.size() * 2 / 3] ^= 0x10;
    write("match.replay", bytes);

    const Ended verified = recess("replay verify match.replay");
    EXPECT_EQ(verified.code, 1);
    EXPECT_THAT(verified.err, testing::ContainsRegex("from [0-9.]+ s to [0-9.]+ s"));
    const Ended exported = recess("replay export match.replay");
    EXPECT_EQ(exported.code, 1);
    EXPECT_THAT(lines_in(home_.read("trace.jsonl")) - lines_in(exported.out),
                testing::AllOf(testing::Gt(0), testing::Le(2 * 120)));
}

TEST_F(ReplayCommands, AFullDiskStopsTheRecordingAndNotTheMatch) {
    const std::string unrecorded = output_of(fmt::format("{} --json", short_match));
    // A file that may not grow past a few kilobytes, and a device that is always full.
    for (const auto& [limit, file] : {std::pair{"ulimit -f 12", "match.replay"}, {"true", "/dev/full"}}) {
        const Ended ended = run_command(
            home_, fmt::format("sh -c '{}; exec recess {} --json --record {}'", limit, short_match, file));
        EXPECT_EQ(ended.code, 0);
        EXPECT_EQ(ended.out, unrecorded);
        EXPECT_THAT(ended.err, testing::AllOf(HasSubstr(file), HasSubstr("the match goes on")));
        EXPECT_EQ(lines_in(ended.err), 1);
    }
    EXPECT_EQ(json::parse(output_of("replay info match.replay --json")).at("complete"), false);
}

TEST_F(ReplayCommands, WhatIsNotAReplayIsRefusedByEveryCommand) {
    write("notes.replay", "Remember to buy a new net for the hoop.");
    write("empty.replay", "");
    for (const char* command :
         {"info", "verify", "export", "play", "cut --from 0 --to 1 --out a", "render --out a"}) {
        expect_failure(fmt::format("replay {} notes.replay", command), "not a replay");
        expect_failure(fmt::format("replay {} missing.replay", command), "missing.replay");
    }
    expect_failure("replay info empty.replay", "empty.replay");
    expect_failure("sim hoops --record no/such/folder.replay", "--record");
    EXPECT_FALSE(std::filesystem::exists(home_.path() / "a"));
}

TEST_F(ReplayCommands, RenderSaysHowToGetFfmpeg) {
    record();
    const Ended ended = run_command(
        home_,
        R"sh(sh -c 'program=$(command -v recess); PATH=. exec "$program" replay render match.replay --out a.mp4')sh");
    EXPECT_EQ(ended.code, 1);
    EXPECT_THAT(ended.err, HasSubstr("install ffmpeg"));
}

TEST_F(ReplayCommands, RenderMakesAVideoWithSoundOfTheLengthAskedFor) {
    if (run_command(home_, "ffprobe -version").code != 0) GTEST_SKIP() << "ffmpeg is not installed";
    record();
    output_of(
        "replay render match.replay --out a.mp4 --from 4 --to 5 --fps 5 --window 320x180 --quality low");
    const json streams =
        json::parse(run_command(home_, "ffprobe -show_streams -of json a.mp4").out).at("streams");
    ASSERT_EQ(streams.size(), 2U);
    EXPECT_EQ(streams[0].at("width"), 320);
    EXPECT_EQ(streams[0].at("nb_frames"), "5");
    EXPECT_EQ(streams[1].at("channels"), 2);
    EXPECT_NEAR(std::stod(streams[1].at("duration").get<std::string>()), 1, 0.05);
}

/// The sample was recorded once, by the first release, and is never made again.
TEST_F(ReplayCommands, TheFirstReleasesReplayStillVerifies) {
    std::filesystem::copy("tests/match/samples/hoops-1.replay", home_.path());
    EXPECT_EQ(json::parse(output_of("replay verify hoops-1.replay --json")).at("hash"), "2ff11c78470ad79e");
}

TEST(RaceReplays, AreTaggedWithTheTimesThatTheRacersRan) {
    const Scratch home;
    const Ended race =
        run_command(home, "recess sim trail --track line --racers 2 --record race.replay --json");
    const nlohmann::json racers = nlohmann::json::parse(race.out)["players"];
    const Ended info = run_command(home, "recess replay info race.replay --json");
    EXPECT_EQ(nlohmann::json::parse(info.out)["tags"]["times_ms"],
              racers[0]["time_ms"].dump() + '-' + racers[1]["time_ms"].dump());
}

}  // namespace
}  // namespace recess::app
