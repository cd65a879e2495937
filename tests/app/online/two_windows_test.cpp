// Two copies of the real program, each in a window under its own Xvfb and worked by xdotool. The driver
// follows them by what they print, never by the clock.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <iostream>
#include <regex>
#include <thread>

#include "core/files.hpp"
#include "tests/app/harness.hpp"
#include "tests/support/island.hpp"

namespace recess::app {
namespace {

/// One player's home folder, display and game.
class Desk {
public:
    void launch(const std::string& arguments) {
        if (!eventually([&] { return xvfb_.out().ends_with('\n') || !xvfb_.running(); }) ||
            !xvfb_.running()) {
            throw std::runtime_error("Xvfb did not start: " + xvfb_.err());
        }
        write_file(home_.path() / "settings.toml", "version = 1\nframe_cap = 10\n");
        on_display_ = fmt::format("DISPLAY=:{} ", std::stoi(xvfb_.out()));
        game_.emplace(home_, fmt::format("{}recess {} --record match.replay --window 320x180 --quality low",
                                         on_display_, arguments));
    }

    std::string log() const { return game_->err(); }

    /// Throws if the game has ended.
    bool has_printed(const std::string& pattern) {
        if (!game_->running()) throw std::runtime_error("the game ended: " + log());
        return std::regex_search(log(), std::regex(pattern));
    }

    /// With the pointer on the window, which gives it the keyboard, but on no widget.
    void tap(const std::string& key) {
        run_command(home_, on_display_ + "xdotool mousemove 640 272 key " + key);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
    }

    int quit() {
        game_->signal(SIGTERM);
        return game_->wait().code;
    }

    std::string verified_hash() const {
        const Ended verified = run_command(home_, "recess replay verify match.replay --json");
        if (verified.code != 0) throw std::runtime_error(verified.err);
        return nlohmann::json::parse(verified.out).at("hash").dump();
    }

private:
    Scratch home_;
    Process xvfb_{home_, "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset"};
    std::string on_display_;
    std::optional<Process> game_;
};

TEST(TwoWindows, GoFromTheBrowserToTheLobbyToAMatchAndARematch) {
    // First, since Xvfb tells which displays are taken by sockets that a namespace would hide.
    Desk host;
    Desk guest;
    const test::Island island;
    host.launch(fmt::format("host hoops --team-size 2 --minutes 0.2 --skill legend --seed 1 --name Shed {}",
                            island ? "" : "--bind 127.0.0.1 --port 0"));
    ASSERT_TRUE(eventually([&] { return host.has_printed("in the lobby on 'Shed'"); }));

    if (island) {
        guest.launch("join --browse --name Ada");
    } else {
        std::cout << "The browser is skipped: " << test::Island::why_not << '\n';
        const std::string log = host.log();
        std::smatch invite;
        ASSERT_TRUE(std::regex_search(log, invite, std::regex("recess_\\w+")));
        guest.launch(fmt::format("join {} --name Ada", invite.str()));
    }
    // Enter is the way onward from every screen.
    const auto press_on_until = [](Desk& desk, const std::string& pattern) {
        return eventually([&] { return desk.has_printed(pattern) || (desk.tap("Return"), false); });
    };
    ASSERT_TRUE(press_on_until(guest, "in the lobby on 'Shed'")) << guest.log();
    ASSERT_TRUE(eventually([&] { return host.has_printed("Ada joined"); }));
    ASSERT_TRUE(press_on_until(host, "loading|playing")) << host.log();
    ASSERT_TRUE(eventually(
        [&] { return host.has_printed("at the results") && guest.has_printed("at the results"); }));

    const std::string rematch = "at the results[^]*playing";
    ASSERT_TRUE(eventually([&] {
        host.tap("Return");
        guest.tap("Return");
        return host.has_printed(rematch) && guest.has_printed(rematch);
    }));

    EXPECT_EQ(host.quit(), 0);
    EXPECT_TRUE(eventually([&] { return guest.has_printed("The host closed the server"); }));
    EXPECT_EQ(guest.quit(), 0);
    EXPECT_EQ(host.verified_hash(), guest.verified_hash());
}

}  // namespace
}  // namespace recess::app
