// A player's own game, under Xvfb, beside a real hub.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>

#include "app/hub/boards/entries.hpp"
#include "app/hub/boards/leaderboard_panel.hpp"
#include "app/hub/boards/standings.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "app/trail/gallery/gallery.hpp"
#include "app/trail/run/results_panel.hpp"
#include "games/trail/rules/state.hpp"
#include "hub_api/boards/outbox.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

/// Plays as a bot would on another seed, which the hub cannot tell from a person.
class SteadyHands final : public view::Controls {
public:
    explicit SteadyHands(const trail::Setup& setup) : setup_(Value::of(setup)) {
        ++setup_.as<trail::Setup>().seed;
        bot_ = trail_rules().make_bot(setup_, 0, Skill::legend);
    }

    void read(const input::Devices& /*devices*/, const view::Preferences& /*preferences*/,
              float /*delta_s*/) override {}
    const Value& tick(const Value& state) override {
        bot_->think(setup_, state, input_.data());
        return input_;
    }
    const Value& show(const Value& /*state*/, float /*delta_s*/) override { return input_; }
    input::Rumble rumble(const Values& /*events*/) const override { return {}; }

private:
    Value setup_;
    Value input_ = Value::of(trail::Input{});
    std::unique_ptr<Bot> bot_;
};

class LeaderboardJourney : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return xvfb_.out().ends_with('\n') || !xvfb_.running(); }));
        set_variable("DISPLAY", fmt::format(":{}", std::stoi(xvfb_.out())));
        set_variable("SDL_VIDEODRIVER", "x11");
        set_variable("ALSOFT_DRIVERS", "null");
        set_variable("RECESS_HOME", home_.path());
    }
    void TearDown() override {
        for (const auto& [name, value] : variables_) {
            if (value) {
                setenv(name.c_str(), value->c_str(), 1);
            } else {
                unsetenv(name.c_str());
            }
        }
    }

    std::string hub_url() { return url_of(hub_); }

    Scratch home_;

private:
    void set_variable(const std::string& name, const std::string& value) {
        const char* before = std::getenv(name.c_str());
        variables_[name] = before != nullptr ? std::optional<std::string>(before) : std::nullopt;
        setenv(name.c_str(), value.c_str(), 1);
    }

    std::map<std::string, std::optional<std::string>> variables_;
    Process xvfb_{home_, "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset"};
    Process hub_{home_, "recess-hub --listen 127.0.0.1:0 --rerun-limit 600 --rate 0"};
};

TEST_F(LeaderboardJourney, ARunMadeWithNoHubIsRankedOnceThereIsOneAndCanBeWatched) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::play);
    Visitor visitor(client, input::Device::desk);
    const auto wait_until = [&](const std::function<bool()>& condition) {
        return eventually([&] {
            visitor.wait(Client::longest_frame_s);
            return condition();
        });
    };
    const auto told = [&] { return news_line(news_of_run(client, "trail.line"), true).words; };
    const auto run_the_trail = [&] {
        ASSERT_TRUE(wait_until([&] { return visitor.sees<RunScreen>() != nullptr; }));
        RunScreen& run = *visitor.sees<RunScreen>();
        run.live().seat_person(0, std::make_unique<SteadyHands>(run.setup()));
        while (!run.source().finished()) run.live().skip(1);
        ASSERT_TRUE(wait_until([&] { return visitor.sees<ResultsPanel>() != nullptr; }));
        visitor.wait(2 * Client::longest_frame_s);
    };
    client.screens.reset(std::make_unique<Gallery>(client));
    visitor.wait(2 * Client::longest_frame_s);
    visitor.choose("Play");
    run_the_trail();
    EXPECT_FALSE(std::filesystem::is_empty(home_.path() / "outbox"));

    client.settings.hub = {hub_url()};
    ASSERT_TRUE(wait_until([&] { return std::filesystem::is_empty(home_.path() / "outbox"); }));
    EXPECT_EQ(told(), "You are 1st of 1.");
    visitor.choose("Leaderboard");
    ASSERT_TRUE(wait_until([&] { return std::ranges::count(visitor.labels(), "Watch") > 0; }));
    visitor.choose("Watch");
    ASSERT_TRUE(wait_until([&] { return visitor.sees<Theatre>() != nullptr; }));
    EXPECT_EQ(visitor.sees<Theatre>()->playback().setup().as<trail::Setup>().key, contestant_key(client));

    visitor.tap(Move::back);
    ASSERT_TRUE(wait_until([&] { return visitor.sees<LeaderboardPanel>() != nullptr; }));
    visitor.tap(Move::back);
    visitor.wait(2 * Client::longest_frame_s);
    visitor.choose("Another level");
    run_the_trail();
    EXPECT_THAT(told(), testing::HasSubstr("level 1 with the usual settings"));
}

TEST(Standings, AreWrittenAsPeopleSayThem) {
    EXPECT_EQ(place_text(1, 1), "1st of 1");
    EXPECT_EQ(place_text(112, 1005), "112th of 1,005");
    EXPECT_EQ(place_text(1023, 2'000'000), "1,023rd of 2,000,000");
    EXPECT_EQ(score_text(Measure::time_ms, 61'058), "1:01.05");
}

}  // namespace
}  // namespace recess::app
