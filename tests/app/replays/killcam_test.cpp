// The killcam, worked a frame at a time in a window that is never shown.

#include <gtest/gtest.h>

#include "app/client/live_match.hpp"
#include "app/client/presentations.hpp"
#include "app/replays/live/match_replays.hpp"
#include "catalog/catalog.hpp"
#include "games/orbit/rules/state.hpp"

namespace recess::app {
namespace {

/// The parameter is Orbit's mode. Nobody steers seat 0, so it is soon shot down or crashes.
class Killcams : public testing::TestWithParam<const char*> {
protected:
    static constexpr float frame_s = Client::longest_frame_s;

    Killcams() {
        live_.seat_person(0, presentation_of(live_.rules()).make_controls(live_.setup(), 0));
        live_.on_tick = [this](const match::Tick& tick) {
            replays_.add(tick);
            track_.push_back(ship(0).position);
        };
    }

    void run(std::optional<input::Control> tapped = {}) {
        input::Devices devices;
        if (tapped) devices.press(*tapped);
        replays_.advance(devices, frame_s);
        live_.advance(frame_s);
        EXPECT_FALSE(replays_.missing_play()) << "the match goes on";
    }

    /// Returns how long that took.
    template <class Condition>
    float run_until(Condition condition) {
        int frames = 0;
        for (; !condition() && frames < 1200; ++frames) run();
        return static_cast<float>(frames) * frame_s;
    }

    const orbit::Ship& ship(int index) const { return live_.match().state().as<orbit::State>().ships[index]; }

    Vec3 camera_position() {
        client_.canvas.begin(client_.window.pixels());
        replays_.draw(frame_s);
        return client_.view_of(live_.rules()).camera().position;
    }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    LiveMatch live_{catalog::game("orbit"), {.skills = {Skill::legend}, .named = {{"mode", GetParam()}}}};
    std::vector<Vec3> track_;
    MatchReplays replays_{client_, live_, {}};
};
INSTANTIATE_TEST_SUITE_P(AmongPilotsOrRaiders, Killcams, testing::Values("free", "waves"));

TEST_P(Killcams, ComesByItselfFromTheAttackersSeatAndEndsBeforeThePlayerIsBack) {
    run_until([&] { return !ship(0).flying; });
    const int culprit =
        ship(0).calm_ticks < 4 * orbit::tick_rate && ship(0).attacker >= 0 ? ship(0).attacker : 0;
    EXPECT_LT(run_until([&] { return replays_.on_air(); }), 1);
    const Vec3 culprit_at_end = ship(culprit).position;

    Vec3 last_camera = camera_position();
    EXPECT_GT(length(last_camera - culprit_at_end), 60) << "it starts seconds earlier";
    for (int frame = 0; frame < 47; ++frame) run();
    ASSERT_TRUE(replays_.on_air());
    last_camera = camera_position();
    EXPECT_LT(length(last_camera - culprit_at_end), 60);

    EXPECT_LT(run_until([&] { return !replays_.on_air(); }), 0.5);
    EXPECT_FALSE(ship(0).flying);
    EXPECT_LT(run_until([&] { return ship(0).flying; }), 1);
}

TEST_P(Killcams, OutlastsAMashedKeyAndCanBeFlownSkippedOrTurnedOff) {
    run_until([&] { return replays_.on_air(); });
    run(input::Key::space);
    ASSERT_TRUE(replays_.on_air());

    // How far the player's track passes from the spot 24.5 m in front of the camera.
    const auto off_track = [&] {
        const Vec3 eye = camera_position();
        const Vec3 spot = eye + client_.view_of(live_.rules()).camera().forward() * 24.5F;
        float least = length(track_.front() - spot);
        for (const Vec3& position : track_) least = std::min(least, length(position - spot));
        return least;
    };
    run(input::Key::c);
    const Vec3 let_go = camera_position();
    for (int frame = 0; frame < 8; ++frame) run();
    EXPECT_GT(length(camera_position() - let_go), 20);
    EXPECT_LT(off_track(), 1) << "a free camera travels with the player";
    for (int frame = 0; frame < 5; ++frame) run(input::Key::q);
    EXPECT_GT(off_track(), 5);
    run(input::Key::space);
    EXPECT_FALSE(replays_.on_air());

    client_.settings.automatic_replays = false;
    run_until([&] { return ship(0).statistics.deaths == 2; });
    run_until([&] { return replays_.on_air() || ship(0).flying; });
    EXPECT_FALSE(replays_.on_air());
}

}  // namespace
}  // namespace recess::app
