#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <set>
#include <sstream>

#include "core/files.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> json_lines(const std::string& text) {
    std::vector<json> objects;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) objects.push_back(json::parse(line));
    return objects;
}

class CommandLine : public testing::Test {
protected:
    Ended recess(const std::string& arguments) { return run_command(home_, "recess " + arguments); }

    std::string output_of(const std::string& arguments) {
        const Ended ended = recess(arguments);
        EXPECT_EQ(ended.code, 0) << arguments << '\n' << ended.err;
        return ended.out;
    }

    void expect_refusal(const std::string& arguments, int code, const std::string& cause) {
        const Ended ended = recess(arguments);
        EXPECT_EQ(ended.code, code) << arguments;
        EXPECT_THAT(ended.err, HasSubstr(cause)) << arguments;
        EXPECT_EQ(ended.out, "") << arguments;
    }

    Scratch home_;
};

TEST_F(CommandLine, EveryCommandHasHelpWithAnExample) {
    for (const std::string command : {"", "play ", "sim ", "screenshot ", "bench ", "bench frames "}) {
        EXPECT_THAT(output_of(command + "--help"), HasSubstr("Examples:\n  recess " + command));
    }
    EXPECT_THAT(output_of("play --help"), HasSubstr("--team-size"));
    EXPECT_THAT(output_of("--version"), testing::MatchesRegex("recess [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    expect_refusal("dance", 2, "dance");
    expect_refusal("sim", 2, "GAME");
    expect_refusal("sim hoops --speed 3", 2, "--speed");
    expect_refusal("sim hoops --seed", 2, "--seed");
    expect_refusal("screenshot hoops", 2, "--out");
    expect_refusal("screenshot", 2, "--list");
    expect_refusal("bench", 2, "recess bench --help");
}

TEST_F(CommandLine, ABadValueExitsWithOneAndIsNamed) {
    expect_refusal("sim chess", 1, "hoops");
    expect_refusal("sim hoops --seed -1", 1, "--seed is '-1'");
    expect_refusal("sim hoops --seed 4294967296", 1, "--seed");
    expect_refusal("sim hoops --skill pro,{}", 1, "--skill is '{}'");
    expect_refusal("sim hoops --skill pro,pro,pro", 1, "--skill");
    expect_refusal("sim hoops --team-size 4", 1, "--team-size");
    expect_refusal("sim hoops --minutes nan", 1, "--minutes");
    expect_refusal("sim hoops --matches 0", 1, "--matches");
    expect_refusal("sim hoops --trace no/such/folder.jsonl", 1, "no/such/folder.jsonl");
    expect_refusal("play hoops --team-size 0", 1, "--team-size");
    expect_refusal("play hoops --window 1280", 1, "--window");
    expect_refusal("play hoops --quality ultra", 1, "low, medium, high");
    expect_refusal("bench frames hoops --seconds 0", 1, "--seconds");
    expect_refusal("screenshot hoop --out x.png", 1, "Did you mean 'hoops'?");
}

TEST_F(CommandLine, ABadCourtGivesItsFileAndLine) {
    write_file(home_.path() / "my court.toml", "version = 1\nname = \"Mine\"\ngravity = = 3\n");
    expect_refusal("sim hoops --map 'my court.toml'", 1, "my court.toml:3");
}

TEST_F(CommandLine, WithNoDisplayPlayingSaysSo) {
    for (const char* command : {"", "play hoops", "bench frames hoops"})
        expect_refusal(command, 1, "no display");
}

TEST_F(CommandLine, SimPrintsOneObjectAMatch) {
    const std::vector<json> results =
        json_lines(output_of("sim hoops --seed 7 --matches 2 --team-size 2 --minutes 0.5 --json"));
    ASSERT_EQ(results.size(), 2U);
    for (std::size_t k = 0; k < results.size(); ++k) {
        const json& result = results[k];
        EXPECT_EQ(result.at("game"), "hoops");
        EXPECT_EQ(result.at("seed"), 7 + k);
        EXPECT_EQ(result.at("tick_rate"), 120);
        EXPECT_GE(result.at("ticks"), 30 * 120);
        EXPECT_THAT(result.at("hash").get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));

        std::array<int, 2> points{};
        ASSERT_EQ(result.at("players").size(), 4U);
        for (const json& player : result.at("players")) {
            EXPECT_NE(player.at("name"), "");
            points.at(player.at("team")) += player.at("points").get<int>();
        }
        const std::array<int, 2> score = result.at("score");
        EXPECT_LE(points[0], score[0]);  // An own basket is nobody's.
        EXPECT_LE(points[1], score[1]);
        EXPECT_EQ(result.at("winner"), score[0] == score[1] ? json() : json(score[0] > score[1] ? 0 : 1));
    }
}

TEST_F(CommandLine, JobsAndBatchesDoNotChangeResults) {
    const std::string sim = "sim hoops --minutes 0.2 --json ";
    const std::string batch = output_of(sim + "--seed 3 --matches 3");
    EXPECT_EQ(output_of(sim + "--seed 3 --matches 3 --jobs 2"), batch);
    EXPECT_THAT(batch, testing::EndsWith(output_of(sim + "--seed 5")));
}

TEST_F(CommandLine, SimAddsUpSeveralMatches) {
    const std::string sim = "sim hoops --minutes 0.5 --matches 4 --skill legend,rookie";
    int wins = 0;
    double points = 0;
    for (const json& result : json_lines(output_of(sim + " --json"))) {
        wins += result.at("winner") == 0 ? 1 : 0;
        points += result.at("score").at(0).get<double>();
    }
    EXPECT_THAT(output_of(sim),
                testing::HasSubstr(fmt::format("won {}, scored {:.1f} a match", wins, points / 4)));
}

TEST_F(CommandLine, SimShowsPeopleABoxScore) {
    const std::string table = output_of("sim hoops --minutes 0.2");
    for (const char* word : {"Waves", "Blaze", "Dex", "points", "rebounds"})
        EXPECT_THAT(table, HasSubstr(word));
}

TEST_F(CommandLine, SimNamesTheWinnerOfARaceAndOfAFreeForAll) {
    const auto expect_named = [&](const std::string& match, const std::string& words) {
        const json result = json::parse(output_of("sim --json " + match));
        const json& winner = result.at("winner");
        const std::string verdict =
            winner.is_null()
                ? "a tie for first"
                : result.at("players").at(winner.get<int>()).at("name").get<std::string>() + words;
        EXPECT_THAT(output_of("sim " + match), HasSubstr(verdict));
    };
    expect_named("trail --track line --racers 2", " won in ");
    for (const std::string seed : {"1", "2", "3"})
        expect_named("orbit --minutes 0.5 --seed " + seed, " wins");
    EXPECT_THAT(output_of("sim orbit --mode waves --ships 2 --minutes 0.2"), HasSubstr("a team of 2 scored"));
}

TEST_F(CommandLine, HelpGivesEachGamesValuesOfASharedOption) {
    const std::string help = output_of("sim --help");
    EXPECT_THAT(help, HasSubstr("Trail takes platforms|classic"));
    EXPECT_THAT(help, HasSubstr("Orbit takes free|teams|waves"));
}

TEST_F(CommandLine, TheTraceHasEveryTickAndItsBasketsMakeTheScore) {
    const json result =
        json::parse(output_of("sim hoops --team-size 1 --minutes 0.2 --json --trace t.jsonl"));
    int ticks = 0;
    std::array<int, 2> score{};
    std::istringstream lines(home_.read("t.jsonl"));
    for (std::string line; std::getline(lines, line);) {
        ASSERT_TRUE(line.starts_with("{\"tick\":" + std::to_string(++ticks) + ','));
        if (line.ends_with("\"events\":[]}")) continue;
        const json tick = json::parse(line);
        EXPECT_EQ(tick.at("state").at("ball").at("position").size(), 3U);
        EXPECT_EQ(tick.at("state").at("players").at(1).at("position").size(), 3U);
        for (const json& event : tick.at("events")) {
            if (event.at("type") == "basket") score.at(event.at("team")) += event.at("points").get<int>();
        }
    }
    EXPECT_EQ(result.at("ticks"), ticks);
    EXPECT_EQ(result.at("score"), score);
}

TEST_F(CommandLine, ASignalEndsALongRunCleanly) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process sim(home_, "recess sim hoops --minutes 0.1 --matches 1000000 --jobs 2 --json");
        ASSERT_TRUE(eventually([&] { return !sim.out().empty() || !sim.running(); }));
        sim.signal(signal);
        const Ended ended = sim.wait();
        EXPECT_EQ(ended.code, 0) << ended.err;
        EXPECT_FALSE(json_lines(ended.out).empty());
    }
}

TEST_F(CommandLine, EverySceneSavesItsOwnPictureOfTheSizeAsked) {
    output_of("screenshot --all --out pictures --window 320x200 --quality low");
    std::set<std::string> pictures;
    std::istringstream names(output_of("screenshot --list"));
    for (std::string name; std::getline(names, name);) {
        const std::string png = home_.read("pictures/" + name + ".png");
        ASSERT_GT(png.size(), 4'000U) << name << " is missing, or so plain that it must be blank";
        // A PNG's width and height are big-endian words at byte 16.
        EXPECT_EQ(png.substr(16, 8), std::string("\0\0\x01\x40\0\0\0\xC8", 8)) << name;
        EXPECT_TRUE(pictures.insert(png).second) << name;
    }
    EXPECT_GE(pictures.size(), 8U);
}

}  // namespace
}  // namespace recess::app
