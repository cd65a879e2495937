// Quick Play against a real hub and server on loopback: by its screens, and by `recess queue`.

#include "app/hub/quick_play/quick_play.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "app/hub/quick_play/quick_play_panel.hpp"
#include "app/online/match/online_match_screen.hpp"
#include "app/online/session/flow.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

class QuickPlaying : public testing::Test {
protected:
    void SetUp() override {
        std::ofstream(home_.path() / "own.toml")
            << R"(playlists = [{name = "own", game = "orbit", mode = "1v1", options = ["ships=2"]}])";
        hub_.emplace(home_, "recess-hub --listen 127.0.0.1:0 --playlists own.toml");
        url_ = url_of(*hub_);
        const net::Identity server = net::Identity::load_or_create(home_.path() / "server.key");
        ASSERT_EQ(run_command(home_, "recess-hub trust " + net::key_text(server.key())).code, 0);
        server_.emplace(home_, "recess-server orbit --bind 127.0.0.1 --port 0 --hub " + url_);
    }

    Scratch home_;
    std::optional<Process> hub_;
    std::optional<Process> server_;
    std::string url_;
};

TEST_F(QuickPlaying, APlayerWhoWalksOutOfARankedMatchLosesToABotThatQueuedWithNoWindow) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    Visitor visitor(client, input::Device::desk);
    const auto run_until = [&](const std::function<bool()>& condition) {
        const auto has_come = [&] {
            client.compose_frame(Client::longest_frame_s, Drawn::no);
            client.devices.begin_frame();
            return condition();
        };
        if (!eventually(has_come)) throw std::runtime_error("it never came to pass");
    };
    const auto click = [&](std::string_view label) {
        run_until([&] {
            return client.screens.top()->active_menu() && std::ranges::count(visitor.labels(), label) > 0;
        });
        visitor.click(label);
        client.devices.begin_frame();
    };

    auto& state = client.kept<QuickPlay>();
    state.identity = net::Identity::generate();
    state.wish.ranked = true;
    state.seeker.emplace(std::make_shared<hub_api::Courier>(hub_api::Url::parse(url_), state.identity),
                         "Ada");
    show_online_menu(client);
    client.screens.push(std::make_unique<QuickPlayPanel>(client));
    for (const char* label : {"Find a match", "Cancel", "Party", "Start a party", "Copy the code"})
        click(label);
    EXPECT_EQ(input::Window::pasted(), state.news().status.party);
    client.screens.pop();
    click("Find a match");

    Process rival(home_, "recess queue orbit --ranked --bot --json --hub " + url_);
    run_until([&] { return client.screens.captures_mouse(); });
    auto& match = dynamic_cast<OnlineMatchScreen&>(*client.screens.top());
    EXPECT_THAT(std::string(match.cost_of_quitting()), testing::HasSubstr("loss"));
    EXPECT_FALSE(match.forfeit_in_s());
    match.leave();
    run_until([&] { return match.forfeit_in_s().value_or(60) < 59.5; });
    click("Leave");
    run_until([&] { return state.news().verdict && state.news().verdict->points; });
    EXPECT_EQ(state.news().verdict.value().fate, hub_api::Fate::left);
    EXPECT_LT(state.news().verdict.value().points, 1000);
    click("Play again");
    EXPECT_TRUE(state.news().status.search);

    const Ended ended = rival.wait();
    ASSERT_EQ(ended.code, 0) << ended.err;
    const nlohmann::json result = nlohmann::json::parse(ended.out);
    EXPECT_EQ(result["fate"], "won");
    EXPECT_GT(result["points"], result["points_before"]);
}

TEST_F(QuickPlaying, TheCommandNamesWhatTheHubLacks) {
    for (const auto& [arguments, cause] :
         {std::pair("hoops", "no Quick Play for hoops"), std::pair("orbit --mode 9v9", "for orbit: 1v1"),
          std::pair("orbit --maps mars", "no map called 'mars'")}) {
        const Ended ended =
            run_command(home_, fmt::format("recess queue {} --bot --hub {}", arguments, url_));
        EXPECT_EQ(ended.code, 1);
        EXPECT_THAT(ended.err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace recess::app
