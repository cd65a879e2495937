// Walks arriving from phones: in the real window, in the terminal, and in the panel's gallery.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <sstream>

#include "app/capture/capture_panel.hpp"
#include "core/files.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// What a scanner reads in a picture, or nothing.
std::string scanned(const Scratch& folder, const std::string& picture) {
    const std::string text = run_command(folder, "zbarimg --quiet --raw --nodbus " + picture).out;
    return text.substr(0, text.find('\n'));
}

/// Returns the answer's status, or "000" if nobody listens.
std::string send_walk(const std::string& link, const std::string& name, bool with_token = true) {
    const Scratch phone;
    write_file(phone.path() / "walk", json{{"name", name}, {"GPS", {0, 0, 0, 30, 40, 0}}}.dump());
    const std::size_t mark = link.find('#');
    const std::string token = with_token ? "--oauth2-bearer " + link.substr(mark + 1) : "";
    return run_command(phone,
                       fmt::format("curl --silent --insecure --noproxy '*' --output answer --write-out "
                                   "'%{{http_code}}' --data-binary @walk {} {}walks",
                                   token, link.substr(0, mark)))
        .out;
}

TEST(Capture, APhoneWalksAVThroughAReloadAndASpellOfflineIntoTheRealWindow) {
    const Scratch home;
    Process xvfb(home, "Xvfb -displayfd 1 -screen 0 640x360x24 -nolisten tcp -noreset");
    ASSERT_TRUE(eventually([&] { return xvfb.out().ends_with('\n') || !xvfb.running(); }));
    const std::string display = fmt::format(":{}", std::stoi(xvfb.out()));
    Process game(home,
                 fmt::format("DISPLAY={} recess trail capture --bind 127.0.0.1 --port 0 --window 640x360 "
                             "--quality low",
                             display));
    std::string link;
    ASSERT_TRUE(eventually([&] {
        run_command(home,
                    fmt::format("ffmpeg -y -f x11grab -draw_mouse 0 -i {} -frames:v 1 screen.pgm", display));
        link = scanned(home, "screen.pgm");
        return !link.empty() || !game.running();
    }));
    ASSERT_THAT(link, testing::StartsWith("https://127.0.0.1:")) << game.err();
    EXPECT_EQ(send_walk(link, "Uninvited", /*with_token=*/false), "403");

    Process phone(home,
                  fmt::format("node '{}' '{}'",
                              std::filesystem::absolute("tests/capture/page/walk_a_v.mjs").string(), link));
    const auto phone_says = [&](const char* words) {
        eventually([&] { return phone.out().find(words) != std::string::npos || !phone.running(); });
    };
    // Drawn in software, the window would take the whole machine for as long as the walk lasts.
    phone_says("Out of reach");
    game.signal(SIGSTOP);
    phone_says("Back in reach");
    game.signal(SIGCONT);
    const Ended walked = phone.wait();
    ASSERT_EQ(walked.code, 0) << walked.err;

    const std::filesystem::directory_iterator trails(home.path() / "trails");
    const std::vector<std::filesystem::path> files(begin(trails), end(trails));
    ASSERT_EQ(files.size(), 1);
    const json walk = json::parse(read_file(files[0], capture::most_upload_bytes));
    EXPECT_EQ(walk.at("name"), "Zoë's <b>V</b>");
    EXPECT_THAT(
        walk.at("GPS").get<std::vector<double>>(),
        testing::Pointwise(testing::DoubleNear(0.02), std::vector<double>{0, 0, 0, 15, -30, 2, 30, 0, 2}));
    EXPECT_EQ(walk.at("Enemies"), json({0.4, 0.4, 1}));
    EXPECT_EQ(walk.at("Proximity"), json({5, 0, 5}));

    game.signal(SIGTERM);
    EXPECT_EQ(game.wait().code, 0) << game.err();
}

/// The blocks at the top of `text` as a picture, as a dark terminal shows them.
std::string blocks_as_pgm(const std::string& text) {
    constexpr int scale = 4;
    std::istringstream lines(text);
    std::string pixels;
    std::size_t width = 0;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        for (const std::string_view lit_half : {"▀", "▄"}) {
            std::string row;
            for (std::size_t at = 0; at < line.size(); at += line[at] == ' ' ? 1 : lit_half.size()) {
                const std::string_view rest = std::string_view(line).substr(at);
                row.append(scale, rest.starts_with("█") || rest.starts_with(lit_half) ? '\xFF' : '\0');
            }
            for (int copy = 0; copy < scale; ++copy) pixels += row;
            width = row.size();
        }
    }
    return fmt::format("P5 {} {} 255\n{}", width, pixels.size() / std::max<std::size_t>(width, 1), pixels);
}

TEST(Capture, TheTerminalsCodeScansAndItsWalksAreListed) {
    const Scratch home;
    Process command(home, "recess trail capture --bind 127.0.0.1 --port 0");
    ASSERT_TRUE(eventually([&] { return command.out().ends_with("...\n") || !command.running(); }));
    EXPECT_THAT(command.out(), HasSubstr("not private"));
    write_file(home.path() / "terminal.pgm", blocks_as_pgm(command.out()));
    const std::string link = scanned(home, "terminal.pgm");
    ASSERT_THAT(link, testing::StartsWith("https://127.0.0.1:")) << command.err();
    EXPECT_EQ(send_walk(link, "Line"), "200");
    command.signal(SIGINT);
    const Ended ended = command.wait();
    EXPECT_EQ(ended.code, 0);
    EXPECT_THAT(ended.out, HasSubstr("Line: 2 points, 50 m"));
}

TEST(Capture, JsonGivesTheLinkAndThenEachWalkAndATakenPortIsNamed) {
    const Scratch home;
    Process command(home, "recess trail capture --bind 127.0.0.1 --port 0 --json");
    ASSERT_TRUE(eventually([&] { return command.out().ends_with('\n') || !command.running(); }));
    const std::string first_line = command.out();
    const json ready = json::parse(first_line);
    const std::string port = ready.at("port").dump();
    const Ended second = run_command(home, "recess trail capture --bind 127.0.0.1 --port " + port);
    EXPECT_EQ(second.code, 1);
    EXPECT_THAT(second.err, HasSubstr(port));

    EXPECT_EQ(send_walk(ready.at("url"), "\"Line\""), "200");
    command.signal(SIGTERM);
    const json walk = json::parse(command.wait().out.substr(first_line.size()));
    EXPECT_EQ(walk.at("name"), "\"Line\"");
    EXPECT_EQ(walk.at("length_m"), 50);
    EXPECT_TRUE(std::filesystem::exists(walk.at("file").get<std::string>()));
}

TEST(Capture, TheGalleryPlaysTheChosenWalkAndTheLinkEndsWithTheScreen) {
    const Scratch home;
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    std::filesystem::path played;
    auto server = std::make_unique<capture::Server>(
        capture::Options{.bind = net::Address::loopback(0), .port = 0, .folder = home.path()});
    const std::string link = server->links().front().url;
    client.screens.reset(std::make_unique<CapturePanel>(
        client, [&](const std::filesystem::path& file) { played = file; }, std::move(server)));
    Visitor visitor(client, input::Device::pad);
    visitor.wait(Client::longest_frame_s);

    for (const char* name : {"First", "Second"}) {
        EXPECT_EQ(send_walk(link, name), "200");
        visitor.wait(2 * Client::longest_frame_s);
    }
    visitor.tap(Move::confirm);
    EXPECT_EQ(played, home.path() / "First.json") << "a later walk does not take the focus";
    visitor.choose("Second");
    EXPECT_EQ(played, home.path() / "Second.json");

    visitor.tap(Move::back);
    EXPECT_EQ(send_walk(link, "Late"), "000");
}

}  // namespace
}  // namespace recess::app
