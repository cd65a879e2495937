#include "app/client/live_match.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "app/client/presentations.hpp"
#include "catalog/catalog.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::app {
namespace {

TEST(LiveMatch, TheFrameRateDoesNotChangeTheMatch) {
    const Rules& rules = catalog::game("hoops");
    constexpr int last_tick = 1000;
    match::Match reference(rules, MatchOptions{});
    while (reference.ticks() < last_tick) reference.tick();

    for (const float rate : {30.0F, 60.0F, 144.0F, 240.0F}) {
        LiveMatch live(rules, {});
        std::uint64_t hash = 0;
        live.on_tick = [&](const match::Tick& tick) {
            if (tick.number == last_tick) hash = rules.schemas().state.hash(tick.state.data());
        };
        for (int frame = 0; frame < static_cast<int>(9 * rate); ++frame) live.advance(1 / rate);
        EXPECT_NEAR(live.match().ticks(), 9 * 120, 1) << rate;
        EXPECT_EQ(hash, reference.hash()) << rate;
    }
}

TEST(LiveMatch, ASteadyRunAdvancesEvenlyOnEveryFrame) {
    const Rules& rules = catalog::game("hoops");
    for (const float rate : {30.0F, 50.0F, 144.0F, 240.0F}) {
        LiveMatch live(rules, {.named = {{"team-size", "1"}}});
        live.seat_person(0, presentation_of(rules).make_controls(live.match().setup(), 0));
        input::Devices devices;
        devices.press(input::Key::s);
        live.controls()->read(devices, {}, 0);
        const hoops::Tuning& tuning = live.match().setup().as<hoops::Setup>().tuning;
        live.skip(tuning.match.countdown_s + 0.5F);

        const auto shown_z = [&](float delta_s) {
            return live.advance(delta_s).state.as<hoops::State>().players[0].position.z;
        };
        float z = shown_z(0);
        for (int frame = 0; frame < static_cast<int>(rate / 2); ++frame) {
            const float before = std::exchange(z, shown_z(1 / rate));
            ASSERT_NEAR((before - z) * rate, tuning.move.run_speed, 0.03F * tuning.move.run_speed) << rate;
        }
    }
}

}  // namespace
}  // namespace recess::app
