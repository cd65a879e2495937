// The real program in a real window under Xvfb, worked by xdotool. The driver sees the match through
// `--trace` and waits on its ticks, never on the clock, so a slow machine only makes it slow.

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>

#include "core/math.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using nlohmann::json;

/// Input can take two frames to show, and the slowest frame is twelve ticks.
constexpr int ticks_to_settle = 30;
constexpr float counts_a_radian = 1 / radians(0.1F);
constexpr Vec3 park_ring{0, 3, 11.4F};

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return xvfb_.out().ends_with('\n') || !xvfb_.running(); }));
        ASSERT_TRUE(xvfb_.running()) << xvfb_.wait().err;
        on_display_ = fmt::format("DISPLAY=:{} ", std::stoi(xvfb_.out()));
    }

    void launch(const std::string& arguments) {
        game_.emplace(home_, on_display_ + "recess " + arguments + " --window 320x180 --quality low");
    }

    void start_match(const std::string& options) {
        launch("play hoops --team-size 1 --skill rookie --seed 1 --trace trace.jsonl " + options);
        wait_ticks(ticks_to_settle);
    }

    void xdotool(const std::string& actions) {
        const Ended ended = run_command(home_, on_display_ + "xdotool " + actions);
        if (ended.code != 0) throw std::runtime_error("xdotool failed: " + ended.err);
    }

    /// Reads the trace up to its last whole line.
    void catch_up() {
        std::ifstream trace(home_.path() / "trace.jsonl");
        trace.seekg(trace_read_);
        std::string last;
        for (std::string line; std::getline(trace, line) && !trace.eof(); last.swap(line)) {
            trace_read_ += std::ssize(line) + 1;
        }
        if (!last.empty()) state_ = json::parse(last).at("state");
    }

    void wait_until(const std::function<bool()>& condition) {
        const bool came = eventually([&] {
            catch_up();
            return !game_->running() || (!state_.is_null() && condition());
        });
        if (!game_->running()) throw std::runtime_error("the game ended: " + game_->wait().err);
        if (!came) throw std::runtime_error("the match stalled at " + state_.dump());
    }

    void wait_ticks(int ticks) {
        catch_up();
        const int until = tick() + ticks;
        wait_until([&] { return tick() >= until || over(); });
    }

    int tick() const { return state_.is_null() ? 0 : state_.at("tick").get<int>(); }
    bool over() const { return state_.at("phase") == "over"; }
    bool live() const { return state_.at("phase") == "live"; }
    bool on_the_ball() const { return live() && state_.at("ball").at("holder") == 0; }
    const json& me() const { return state_.at("players").at(0); }
    float yaw() const { return me().at("input").at("yaw"); }
    Vec3 to_ring() const {
        return flat(park_ring - Vec3(me().at("position").at(0), 0, me().at("position").at(2)));
    }

    void turn_right(float angle) {
        xdotool(fmt::format("mousemove_relative -- {:.0f} 0", angle * counts_a_radian));
        wait_ticks(ticks_to_settle);
    }

    void chase_the_ball() {
        xdotool("mousedown 1 keydown w");
        wait_until([&] { return on_the_ball() || !live(); });
        xdotool("mouseup 1 keyup w");
    }

    void drive_and_shoot() {
        turn_right(wrap_angle(yaw() - yaw_of(to_ring())));
        xdotool("keydown w");
        wait_until([&] { return !on_the_ball() || length(to_ring()) < 8; });
        xdotool("mousedown 3");
        wait_until([&] { return !on_the_ball() || length(to_ring()) < 3.8F; });
        xdotool("keyup w mousedown 1");
        wait_until([&] { return !on_the_ball() || me().at("charge_ticks") >= 55; });
        xdotool("mouseup 1");
        wait_ticks(ticks_to_settle);
        xdotool("mouseup 3");
    }

    void expect_clean_exit() {
        ASSERT_TRUE(eventually([&] { return !game_->running(); }));
        const Ended ended = game_->wait();
        EXPECT_EQ(ended.code, 0) << ended.err;
    }

    Scratch home_;
    Process xvfb_{home_, "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset"};
    std::string on_display_;
    std::optional<Process> game_;
    std::streamoff trace_read_ = 0;
    json state_;
};

TEST_F(RealWindow, KeysAndMouseGetTheBallAndScore) {
    start_match("--minutes 20");
    turn_right(radians(150));
    EXPECT_NEAR(yaw(), radians(-150), radians(0.2F));

    while (me().at("statistics").at("points") == 0) {
        wait_until([&] { return live() || over(); });
        ASSERT_FALSE(over());
        if (on_the_ball()) {
            drive_and_shoot();
        } else {
            chase_the_ball();
        }
    }
    game_->signal(SIGTERM);
    expect_clean_exit();
}

TEST_F(RealWindow, KeysAndMouseFightADuelAndItsRecordingVerifies) {
    launch("play duel --skill rookie --seed 1 --trace trace.jsonl --record duel.replay");
    const auto mine = [&](const char* field) -> const json& { return state_.at("fighters").at(0).at(field); };
    wait_ticks(ticks_to_settle);
    xdotool("mousemove_relative -- 0 125 keydown space");
    wait_until([&] { return mine("input").at("block") == true; });
    wait_ticks(ticks_to_settle);
    EXPECT_NEAR(mine("aim").at(1), 1, 0.03) << "the aim went from the head to the chest";

    xdotool("keyup space keydown d");
    while (mine("statistics").at("hits") < 2) {
        ASSERT_FALSE(over());
        xdotool("click 1 key q");
        wait_ticks(ticks_to_settle);
    }
    game_->signal(SIGTERM);
    expect_clean_exit();
    const Ended verified = run_command(home_, "recess replay verify duel.replay");
    EXPECT_EQ(verified.code, 0) << verified.err;
}

TEST_F(RealWindow, KeysRunATrailToItsEndAndItsRecordingVerifies) {
    launch(
        "play trail --track line --scale 1 --enemy-rate 0 --hole-rate 0 --jitter 0 --seed 1 "
        "--trace trace.jsonl --record trail.replay");
    const auto mine = [&](const char* field) -> const json& { return state_.at("racers").at(0).at(field); };
    wait_until([&] { return state_.at("phase") == "race"; });
    for (const char* key : {"w", "Up", "w", "Right"}) {
        xdotool(fmt::format("key {}", key));
        wait_ticks(ticks_to_settle);
    }
    wait_until([&] { return mine("cell").at("lane") == 1; });
    EXPECT_EQ(mine("cell").at("row"), 3);

    xdotool("keydown Up");
    wait_until([&] { return mine("act") == "finished"; });
    game_->signal(SIGTERM);
    expect_clean_exit();
    const Ended verified = run_command(home_, "recess replay verify trail.replay");
    EXPECT_EQ(verified.code, 0) << verified.err;
}

TEST_F(RealWindow, KeysFlyAndShootAShipInOrbitAndItsRecordingVerifies) {
    launch("play orbit --mode waves --seed 1 --trace trace.jsonl --record orbit.replay");
    const auto mine = [&](const char* field) -> const json& { return state_.at("ships").at(0).at(field); };
    const auto vector_of = [](const json& it) {
        return Vec3(it.at(0).get<float>(), it.at(1).get<float>(), it.at(2).get<float>());
    };
    wait_ticks(ticks_to_settle);
    const Vec3 right = cross(vector_of(mine("nose")), vector_of(mine("top")));
    xdotool("keydown Right keydown space");
    wait_until([&] { return dot(vector_of(mine("nose")), right) > 0.5F; });
    xdotool("keyup Right keydown Shift_L");
    wait_until([&] { return length(vector_of(mine("velocity"))) > 85; });
    wait_until([&] { return mine("statistics").at("shots") >= 3; });
    game_->signal(SIGTERM);
    expect_clean_exit();
    const Ended verified = run_command(home_, "recess replay verify orbit.replay");
    EXPECT_EQ(verified.code, 0) << verified.err;
}

TEST_F(RealWindow, BenchFramesPrintsItsFigures) {
    launch("bench frames hoops --seconds 0.5 --json");
    expect_clean_exit();
    const json result = json::parse(game_->out());
    EXPECT_GT(result.at("fps"), 0);
    EXPECT_LE(result.at("frame_ms").at("p50"), result.at("frame_ms").at("p99"));
    EXPECT_GT(result.at("peak_resident_mb"), 10);
}

}  // namespace
}  // namespace recess::app
