// Instant replay, slow motion and the theatre, worked a frame at a time in a window that is never shown.

#include <gtest/gtest.h>

#include <replay/file_store.hpp>
#include <replay/memory_store.hpp>

#include "app/client/live_match.hpp"
#include "app/replays/live/match_replays.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "catalog/catalog.hpp"
#include "match/recording.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

using input::Key;
using input::Pad;

constexpr float replay_frame_s = Client::longest_frame_s;

/// Bots at play, alone or as if others were waiting.
class BotSource final : public MatchSource {
public:
    explicit BotSource(bool alone) : alone_(alone) {
        live_.on_tick = [this](const match::Tick& tick) { on_tick(tick); };
    }

    const Rules& rules() const override { return live_.rules(); }
    const Value& setup() const override { return live_.setup(); }
    const Roster& roster() const override { return live_.roster(); }
    int seat() const override { return 0; }
    view::Controls* controls() override { return nullptr; }
    view::Frame advance(float delta_s) override { return live_.advance(delta_s); }
    bool finished() const override { return live_.finished(); }
    bool can_pause() const override { return alone_; }
    void set_away(bool /*away*/) override {}

    bool stopped() const { return rules().stoppage_s(live_.match().state(), 0) > 0; }
    bool scored() const { return rules().outcome(live_.match().state()).score != std::vector{0, 0}; }

private:
    LiveMatch live_{catalog::game("hoops"), {.seed = 3, .named = {{"team-size", "1"}}}};
    bool alone_;
};

class ReplayScreens : public testing::Test {
protected:
    void frame() {
        client_.compose_frame(replay_frame_s);
        client_.devices.begin_frame();
    }

    void tap(std::initializer_list<input::Control> controls) {
        for (const input::Control control : controls) {
            client_.devices.press(control);
            client_.devices.release(control);
            frame();
        }
    }

    void record_to_library(const replay::Tags& tags = {}) {
        replay::FileStore file(library_.new_file("hoops"));
        match::Match match(catalog::game("hoops"), {.seed = 3, .named = {{"team-size", "1"}}});
        match::Recording recording(match.rules(), match.setup(), {&file}, tags);
        while (match.ticks() < 30 * 120) {
            match.tick();
            recording.add(match.last_tick());
        }
    }

    Theatre& open_theatre() {
        record_to_library();
        auto store = std::make_unique<replay::FileStore>(library_.entries().front().file);
        auto theatre = std::make_unique<Theatre>(
            client_, Showing{std::move(store), "", library_, [this] { left_ = true; }});
        Theatre& opened = *theatre;
        client_.screens.reset(std::move(theatre));
        frame();
        return opened;
    }

    test::Scratch folder_;
    Library library_{folder_.path()};
    bool left_ = false;
    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
};

/// The parameter is whether the player is alone.
class Flashbacks : public ReplayScreens, public testing::WithParamInterface<bool> {
protected:
    Flashbacks() {
        source_.on_tick = [this](const match::Tick& tick) { replays_.add(tick); };
    }

    /// A frame as MatchScreen runs it, undrawn.
    void run(std::optional<input::Control> tapped = {}) {
        input::Devices devices;
        if (tapped) devices.press(*tapped);
        replays_.advance(devices, replay_frame_s);
        source_.advance(replays_.missing_play() && source_.can_pause() ? 0 : replay_frame_s);
    }

    /// Returns how long that took.
    template <class Condition>
    float run_until(Condition condition) {
        int frames = 0;
        for (; !condition() && frames < 600; ++frames) run();
        return static_cast<float>(frames) * replay_frame_s;
    }

    BotSource source_{GetParam()};
    MatchReplays replays_{client_, source_, {}};
};
INSTANTIATE_TEST_SUITE_P(AloneOrNot, Flashbacks, testing::Bool());

TEST_P(Flashbacks, OneKeyShowsTheLastFiveSecondsAndTheSameKeyReturns) {
    client_.settings.automatic_replays = false;
    source_.advance(12);
    run(Key::r);
    EXPECT_TRUE(replays_.on_air());
    EXPECT_TRUE(replays_.missing_play());
    EXPECT_NEAR(run_until([&] { return !replays_.on_air(); }), 5, 2 * replay_frame_s);

    run(Pad::west);
    run();
    EXPECT_TRUE(replays_.on_air());
    run(Pad::west);
    EXPECT_FALSE(replays_.on_air());
    EXPECT_FALSE(replays_.missing_play());
}

TEST_P(Flashbacks, ABasketIsShownAgainAndNoPlayIsMissed) {
    run_until([&] { return source_.scored(); });
    EXPECT_FALSE(replays_.on_air()) << "the basket is seen live first";
    EXPECT_LT(run_until([&] { return replays_.on_air(); }), 1.5);
    EXPECT_GT(run_until([&] { return !replays_.on_air() || !source_.stopped(); }), 1);
    EXPECT_FALSE(replays_.on_air()) << "play restarted under the replay";
}

TEST_P(Flashbacks, SlowMotionCanBeSkippedOrTurnedOff) {
    run_until([&] { return replays_.on_air(); });
    ASSERT_TRUE(replays_.on_air());
    run(Key::space);
    EXPECT_FALSE(replays_.on_air());

    client_.settings.automatic_replays = false;
    run_until([&] { return replays_.on_air(); });
    EXPECT_FALSE(replays_.on_air());
}

TEST_F(ReplayScreens, TheTheatrePlaysAtAnySpeedBothWaysAndStepsATick) {
    Theatre& theatre = open_theatre();
    const auto moved_by = [&](std::initializer_list<input::Control> controls) {
        tap(controls);
        const double before_s = theatre.playback().time();
        frame();
        return theatre.playback().time() - before_s;
    };
    theatre.seek(10);
    EXPECT_NEAR(moved_by({Key::up, Key::up, Key::up, Key::up}), 8 * replay_frame_s, 1e-6);
    EXPECT_NEAR(moved_by({Key::r}), -8 * replay_frame_s, 1e-6);
    for (int notch = 0; notch < 7; ++notch) theatre.obey(Order::slower);
    EXPECT_NEAR(moved_by({}), -0.1 * replay_frame_s, 1e-6);
    EXPECT_EQ(moved_by({Pad::south}), 0);

    theatre.seek(10);
    tap({Key::period, Key::period, Key::comma});
    EXPECT_NEAR(theatre.playback().time(), 10 + 1.0 / 120, 1e-9);
    theatre.seek(0);
    tap({Pad::right_bumper});
    EXPECT_NEAR(theatre.playback().time(), theatre.playback().info().markers.at(0).time - 3, 1e-6);

    tap({Key::h, Key::escape});
    EXPECT_FALSE(left_) << "Escape first brings the HUD back";
    tap({Key::escape});
    EXPECT_TRUE(left_);
}

TEST_F(ReplayScreens, TheTheatreHasEveryCameraAndCutsAClip) {
    Theatre& theatre = open_theatre();
    tap({Key::space, Key::c, Key::c, Key::c, Key::tab});
    EXPECT_EQ(theatre.camera().mode, view::CameraMode::first_person);
    EXPECT_EQ(theatre.camera().seat, 1);

    const gfx::Camera eyes = client_.view_of(theatre.playback().rules()).camera();
    client_.devices.press(Key::e);
    frame();
    frame();
    EXPECT_EQ(theatre.camera().mode, view::CameraMode::free);
    EXPECT_GT(theatre.camera().free.position.y, eyes.position.y + 0.3F);
    EXPECT_NEAR(flat_distance(theatre.camera().free.position, eyes.position), 0, 1e-3);

    for (const double end_s : {9.0, 6.0}) {
        theatre.seek(end_s);
        tap({Key::x});
    }
    std::vector<LibraryEntry> clips = library_.entries();
    std::erase_if(clips, [](const LibraryEntry& it) { return !it.matches("clip"); });
    ASSERT_EQ(clips.size(), 1U);
    EXPECT_EQ(clips[0].info.start, 6);
    EXPECT_EQ(clips[0].info.end, 9);
}

TEST_F(ReplayScreens, APadStarsAReplayWatchesItAndComesBack) {
    record_to_library();
    client_.screens.reset(std::make_unique<ReplayList>(client_, library_));
    frame();
    const Screen* list = client_.screens.top();
    tap({Pad::south});
    frame();
    EXPECT_NE(dynamic_cast<Theatre*>(client_.screens.top()), nullptr);
    tap({Pad::east});
    frame();
    ASSERT_EQ(client_.screens.top(), list);

    tap({Pad::right, Pad::down, Pad::down, Pad::south});
    EXPECT_TRUE(library_.entries().at(0).starred);
}

}  // namespace
}  // namespace recess::app
