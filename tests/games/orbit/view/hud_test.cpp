// The HUD and the sounds, from every kind of seat, over a whole match.

#include "games/orbit/view/hud/hud.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "catalog/catalog.hpp"
#include "games/orbit/view/sound/sounds.hpp"
#include "match/match.hpp"

namespace recess::orbit {
namespace {

gfx::Camera camera_aboard(const Ship& ship) {
    return {.position = ship.position, .yaw = yaw_of(ship.nose), .pitch = pitch_of(ship.nose)};
}

view::Frame frame_of(const match::Match& match, const Values& events, int ship, float delta_s) {
    return {.setup = match.setup(),
            .roster = match.roster(),
            .state = match.state(),
            .events = events,
            .time_s = to_seconds(match.ticks()),
            .delta_s = delta_s,
            .real_delta_s = delta_s,
            .camera = {ship == nobody ? view::CameraMode::broadcast : view::CameraMode::first_person, ship}};
}

Values run_ticks(match::Match& match, int ticks) {
    Values events = match.events();
    events.clear();
    for (int tick = 0; tick < ticks; ++tick) {
        match.tick();
        events.append(match.events());
    }
    return events;
}

TEST(Hud, DrawsForPilotsRaidersAndOnlookersInEveryMode) {
    ui::Canvas canvas;
    for (const auto& [mode, ships] :
         {std::pair{"free", "1"}, {"free", "8"}, {"teams", "3"}, {"waves", "2"}}) {
        match::Match match(catalog::game("orbit"),
                           {.named = {{"mode", mode}, {"ships", ships}, {"minutes", "0.5"}}});
        const auto& state = match.state().as<State>();
        Hud hud(view::standard_preferences);
        for (int frame = 0; !match.finished(); ++frame) {
            const Values events = run_ticks(match, 30);
            const int ship = frame / 4 % (static_cast<int>(state.ships.size()) + 1) - 1;
            hud.update(frame_of(match, events, ship, 0.25F), camera_aboard(state.ships[std::max(ship, 0)]));
            canvas.begin({1280, 720});
            hud.draw(canvas, input::Device::desk);
            ASSERT_FALSE(canvas.draw_list().vertices().empty());
        }
    }
}

TEST(Hud, ARaiderIsBlamedThoughItHasNoSeat) {
    const match::Match match(catalog::game("orbit"), {.named = {{"mode", "waves"}}});
    const auto downfall = [&](const Event& event) {
        return find_downfall(match.setup(), match.roster(), match.state(), &event, 0);
    };
    EXPECT_EQ(downfall(Kill{.ship = 0, .attacker = 5}).value_or(view::Downfall{}).culprit, 5);
    EXPECT_EQ(downfall(Kill{.ship = 0, .attacker = 5}).value_or(view::Downfall{}).name, "Raider");
    EXPECT_EQ(downfall(Crash{.ship = 0, .body = 2}).value_or(view::Downfall{}).name, "Marble");
    EXPECT_FALSE(downfall(Kill{.ship = 5, .attacker = 0}));
}

TEST(Sounds, ABattleIsHeardAndNeverClips) {
    match::Match match(catalog::game("orbit"), MatchOptions{});
    audio::Mixer mixer(audio::Output::loopback);
    Sounds sounds(mixer);
    std::vector<std::int16_t> heard(2 * audio::sample_rate / 20);
    int peak = 0;
    while (match.ticks() < 20 * tick_rate) {
        const Values events = run_ticks(match, tick_rate / 20);
        sounds.update(frame_of(match, events, 0, 0.05F), camera_aboard(match.state().as<State>().ships[0]));
        mixer.update(0.05F);
        mixer.render(heard);
        for (const int sample : heard) peak = std::max(peak, std::abs(sample));
    }
    EXPECT_GT(peak, INT16_MAX / 4);
    EXPECT_LT(peak, INT16_MAX);
}

}  // namespace
}  // namespace recess::orbit
