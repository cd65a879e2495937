#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

#include "core/files.hpp"
#include "tests/app/harness.hpp"
#include "tests/gaze/mock_trackers.hpp"

namespace recess::app {
namespace {

TEST(GazeCommands, FilterAnswersEachRowAndWatchPlaysARecordingRaw) {
    const Scratch home;
    write_file(home.path() / "gaze.csv",
               "t,x,y,confidence\n2,0.9,0.9,0.1\n2.01,0.25,0.75,1\n2.02,0.9,0.9,0\n");
    EXPECT_EQ(run_command(home, "recess gaze filter gaze.csv").out,
              "t,x,y\n2.000000,0.500000,0.500000\n2.010000,0.250000,0.750000\n2.020000,0.250000,0.750000\n");
    EXPECT_EQ(run_command(home, "recess gaze watch gaze.csv --seconds 600").out,
              "t,x,y,confidence\n0.000000,0.90000,0.90000,0.100\n0.010000,0.25000,0.75000,1.000\n0.020000,0."
              "90000,0.90000,0.000\n");
}

TEST(GazeCommands, WatchPrintsWhatPupilSendsUntilItIsInterrupted) {
    const Scratch home;
    const gaze::mock::Port remote;
    const gaze::mock::Port stream;
    gaze::mock::PupilCapture capture(remote, stream);
    Process watch(home, fmt::format("recess gaze watch pupil://{} --seconds 600", remote.address()));
    EXPECT_TRUE(eventually([&] {
        capture.serve();
        capture.see("Surface 1", {gaze::mock::pupil_gaze(-40, 0.25, 0.875)});
        return !watch.running() ||
               watch.out().find("\n0.000000,0.25000,0.12500,0.900\n") != std::string::npos;
    }));
    ASSERT_TRUE(watch.running());
    watch.signal(SIGINT);
    EXPECT_EQ(watch.wait().code, 0);
}

TEST(GazeCommands, WhatGivesNoGazeFailsAndSaysWhy) {
    const Scratch home;
    const gaze::mock::Port silent;
    const auto expect_failure = [&](const std::string& arguments, const std::string& cause) {
        const Ended ended = run_command(home, "recess " + arguments);
        EXPECT_EQ(ended.code, 1) << arguments;
        EXPECT_THAT(ended.err, testing::HasSubstr(cause));
    };
    expect_failure(fmt::format("gaze watch opengaze://{} --seconds 0.1", silent.address()),
                   "Nothing answers at " + silent.address());
    expect_failure("gaze watch mouse", "no display");
    expect_failure("gaze filter absent.csv", "absent.csv");
    expect_failure("play hoops --gaze tobii://here", "not a source of gaze");
}

TEST(GazeCommands, TheFilterMeetsItsScoresOnTheLabelledRecordings) {
    const std::filesystem::path root = std::filesystem::current_path();
    if (!exists(root / "../shared/data/gaze")) GTEST_SKIP() << "../shared is absent";
    const Ended ended =
        run_command(Scratch(), fmt::format("python3 -B '{}/bench/table/gaze.py' recess", root.string()));
    ASSERT_EQ(ended.code, 0) << ended.err;
    const auto [step, spread, median_lag_ms, p90_lag_ms, pursuit] =
        nlohmann::json::parse(ended.out).get<std::array<double, 5>>();
    EXPECT_LE(step, 0.0006);
    EXPECT_LE(spread, 0.0075);
    EXPECT_LE(median_lag_ms, 8);
    EXPECT_LE(p90_lag_ms, 40);
    EXPECT_LE(pursuit, 0.011);
}

}  // namespace
}  // namespace recess::app
