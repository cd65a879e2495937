// All that docs/making-a-game.md promises, asked of the real programs.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <sstream>

#include "core/files.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Those that are whole.
std::vector<json> lines_of(const std::string& text) {
    std::vector<json> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line) && !stream.eof();) lines.push_back(json::parse(line));
    return lines;
}

class Floe : public testing::Test {
protected:
    std::string output_of(const std::string& command) {
        const Ended ended = run_command(home_, command);
        EXPECT_EQ(ended.code, 0) << command << '\n' << ended.err;
        return ended.out;
    }

    json verified_hash(const std::string& file) {
        return json::parse(output_of("recess-example replay verify --json " + file)).at("hash");
    }

    Scratch home_;
};

TEST(Guide, ListsEveryFileOfAGameOfUnder300Lines) {
    const std::string guide = read_file("docs/making-a-game.md", 1 << 20);
    std::ptrdiff_t lines = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("examples/src/games/floe")) {
        if (!entry.is_regular_file()) continue;
        const std::string code = read_file(entry.path(), 1 << 20);
        EXPECT_NE(guide.find('\n' + code), std::string::npos) << "the guide's listing differs from " << entry;
        lines += std::ranges::count(code, '\n');
    }
    EXPECT_GT(lines, 0);
    EXPECT_LT(lines, 300);
}

TEST_F(Floe, IsNotInTheShippedProgram) {
    EXPECT_THAT(run_command(home_, "recess sim floe").err, HasSubstr("no game called \"floe\""));
}

TEST_F(Floe, AMatchIsRecordedVerifiedAndReadBackTickForTick) {
    const json result =
        json::parse(output_of("recess-example sim floe --goal 2 --json --record a.replay --trace a.jsonl"));
    EXPECT_EQ(verified_hash("a.replay"), result.at("hash"));
    const std::string trace = home_.read("a.jsonl");
    EXPECT_TRUE(output_of("recess-example replay export a.replay") == trace);

    std::vector<int> points(4);
    for (const json& tick : lines_of(trace)) {
        for (const json& event : tick.at("events"))
            points.at(event.at("seat")) += event.at("type") == "point";
    }
    EXPECT_EQ(result.at("score"), json(points));
    EXPECT_EQ(points.at(result.at("winner")), 2);
    EXPECT_EQ(result.at("players").size(), 4);
}

TEST_F(Floe, ALegendBeatsThreeRookiesFarMoreOftenThanChance) {
    const std::vector<json> results = lines_of(
        output_of("recess-example sim floe --skill rookie,rookie,legend,rookie --matches 20 --json"));
    EXPECT_GE(std::ranges::count_if(results, [](const json& it) { return it.at("winner") == 2; }), 10);
}

TEST_F(Floe, TwoClientsEndWithTheServersHash) {
    Process server(home_,
                   "recess-example-server floe --seed 1 --goal 1 --skill rookie --bind 127.0.0.1 --port 0 "
                   "--min-players 2 --matches 1 --json </dev/null");
    const auto invite = [&] { return server.err().find("invite: "); };
    ASSERT_TRUE(eventually([&] { return invite() != std::string::npos || !server.running(); }));
    ASSERT_TRUE(server.running()) << server.err();
    std::string address;
    std::istringstream(server.err().substr(server.err().find("127.0.0.1:"))) >> address;

    Process first(home_, fmt::format("recess-example join {} --bot --json --record a.replay", address));
    const json second = json::parse(output_of(fmt::format("recess-example join {} --bot --json", address)));
    const json truth = json::parse(server.wait().out);
    EXPECT_EQ(second.at("hash"), truth.at("hash"));
    EXPECT_EQ(json::parse(first.wait().out).at("hash"), truth.at("hash"));
    EXPECT_EQ(verified_hash("a.replay"), truth.at("hash"));
}

class FloeOnScreen : public Floe {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return xvfb_.out().ends_with('\n') || !xvfb_.running(); }));
        ASSERT_TRUE(xvfb_.running()) << xvfb_.wait().err;
        on_display_ = fmt::format("DISPLAY=:{} ", std::stoi(xvfb_.out()));
    }

    /// The red, green and blue of one pixel of the first picture that ffmpeg reads from `source`.
    std::vector<int> pixel(const std::string& source, int x, int y) {
        const std::string bytes = output_of(fmt::format(
            "{}ffmpeg -nostdin -v error {} -frames:v 1 -vf format=rgb24,crop=1:1:{}:{} -f rawvideo -",
            on_display_, source, x, y));
        std::vector<int> channels;
        for (const char byte : bytes) channels.push_back(static_cast<unsigned char>(byte));
        return channels;
    }

    Process xvfb_{home_, "Xvfb -displayfd 1 -screen 0 320x180x24 -nolisten tcp -noreset"};
    std::string on_display_;
};

const auto is_ice = testing::ElementsAre(testing::Gt(200), testing::Gt(200), testing::Gt(200));
const auto is_sea = testing::ElementsAre(testing::Lt(90), testing::_, testing::Gt(120));

TEST_F(FloeOnScreen, AKeySendsThePlayersPenguinIntoTheSea) {
    Process game(home_, on_display_ +
                            "recess-example play floe --seed 1 --skill rookie --goal 9 --trace a.jsonl "
                            "--record a.replay --window 320x180 --quality low");
    const auto traced = [&](const std::string& text) {
        return eventually(
            [&] { return home_.read("a.jsonl").find(text) != std::string::npos || !game.running(); });
    };
    ASSERT_TRUE(traced(R"({"tick":30,)"));
    EXPECT_THAT(pixel("-f x11grab -draw_mouse 0 -i ''", 300, 90), is_sea);
    output_of(on_display_ + "xdotool keydown Left");
    ASSERT_TRUE(traced(R"("inputs":[{"push":[-1,0])"));
    ASSERT_TRUE(traced(R"({"type":"splash","seat":0})"));
    ASSERT_TRUE(game.running()) << game.err();
    game.signal(SIGTERM);
    EXPECT_EQ(game.wait().code, 0);
    EXPECT_TRUE(verified_hash("a.replay").is_string());
}

TEST_F(FloeOnScreen, AReplayIsPlayedIntoAVideo) {
    output_of("recess-example sim floe --goal 1 --record a.replay");
    output_of(on_display_ +
              "recess-example replay render a.replay --out a.mp4 --to 1 --fps 5 --window 320x180 --no-hud");
    EXPECT_THAT(pixel("-i a.mp4", 160, 90), is_ice);
    EXPECT_THAT(pixel("-i a.mp4", 300, 90), is_sea);
}

}  // namespace
}  // namespace recess::app
