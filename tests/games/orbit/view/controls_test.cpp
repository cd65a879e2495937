#include "games/orbit/view/controls/controls.hpp"

#include <gtest/gtest.h>

#include "games/orbit/view/controls/actions.hpp"
#include "games/orbit/view/controls/shot.hpp"
#include "games/orbit/view/hud/hazard.hpp"
#include "tests/games/orbit/arena.hpp"

namespace recess::orbit {
namespace {

using input::Key;
using input::Mouse;
using input::Pad;

/// A person in seat 0 of an empty sky, at sixty frames a second, flying along +z.
struct Cockpit {
    Cockpit() {
        arena.setup.tuning.flight.drag = 0.25F;
        arena.put(0, {200, 0, -600}, {0, 0, 60});
        controls.emplace(arena.setup, 0);
        run(0);
    }

    void run(float seconds) {
        for (int frame = 0; frame < std::max(to_ticks(seconds) / 2, 1); ++frame) {
            controls->read(devices, preferences, 2 * tick_s);
            for (int tick = 0; tick < 2; ++tick) {
                arena.inputs[0] = controls->tick(Value::of(arena.state)).as<Input>();
                arena.run(1);
            }
            devices.begin_frame();
        }
    }

    /// Degrees to the right and up, after holding `control` and letting the nose settle.
    Vec2 turn_by(input::Control control, float seconds) {
        const Motion before = ship();
        devices.press(control);
        run(seconds);
        devices.release(control);
        run(0.3F);
        const float ahead = dot(ship().nose, before.nose);
        return Vec2(arctangent(dot(ship().nose, before.right()), ahead),
                    arctangent(dot(ship().nose, before.top), ahead)) /
               radians(1);
    }

    Ship& ship() { return arena.state.ships[0]; }

    test::Arena arena = test::Arena::empty(2);
    std::optional<Controls> controls;
    input::Devices devices;
    view::Preferences preferences;
};

TEST(Controls, ArrowsLettersAndTheStickSteerInThePilotsFrameEvenUpsideDown) {
    using Ways = std::array<input::Control, 4>;
    constexpr std::array<Vec2, 4> expected{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    for (const Ways& ways :
         {Ways{Key::up, Key::left, Key::down, Key::right}, Ways{Key::w, Key::a, Key::s, Key::d},
          Ways{Pad::move_up, Pad::move_left, Pad::move_down, Pad::move_right}}) {
        for (std::size_t i = 0; i < ways.size(); ++i) {
            Cockpit cockpit;
            cockpit.ship().top = -up;
            const Vec2 turn = cockpit.turn_by(ways[i], 0.5F);
            EXPECT_GT(dot(turn, expected[i]), 25);
            EXPECT_NEAR(length(turn), dot(turn, expected[i]), 0.5);
        }
    }
}

TEST(Controls, ATapIsAFineCorrectionAndIsAnsweredInItsOwnFrame) {
    EXPECT_NEAR(Cockpit().turn_by(Key::right, 0.07F).x, 2, 0.7);

    Cockpit cockpit;
    const Motion before = cockpit.ship();
    cockpit.devices.press(Key::right);
    cockpit.devices.release(Key::right);
    cockpit.devices.press(Key::space);
    cockpit.devices.release(Key::space);
    cockpit.run(0);
    EXPECT_GT(dot(cockpit.ship().nose, before.right()), 0);
    EXPECT_EQ(cockpit.arena.state.torpedoes.size(), 1U);
}

TEST(Controls, TheMouseHoldsATurnWithoutBeingLiftedAndANudgeDiesAway) {
    Cockpit cockpit;
    cockpit.devices.move_mouse({400, 0});
    cockpit.run(2);
    EXPECT_NEAR(cockpit.ship().input.steer.x, 1, 0.02);
    cockpit.devices.move_mouse({-250, 0});
    cockpit.run(1);
    EXPECT_EQ(cockpit.ship().input.steer, Vec2(0));

    cockpit.preferences.invert_look = true;
    cockpit.devices.move_mouse({0, 200});
    cockpit.run(0);
    EXPECT_GT(cockpit.ship().input.steer.y, 0.5);
}

TEST(Controls, TheNoseComesToWhatIsLookedAtAndALostGazeFliesStraight) {
    Cockpit cockpit;
    const Vec3 star = direction_of({-0.6F, 0.3F, 1});
    for (int frame = 0; frame < 90; ++frame) {
        cockpit.controls->look(
            {.tracking = view::Eyes::Tracking::live, .origin = cockpit.ship().position, .direction = star});
        cockpit.run(0);
    }
    EXPECT_LT(length(cockpit.ship().nose - star), radians(2));

    cockpit.controls->look({.tracking = view::Eyes::Tracking::lost, .direction = up});
    cockpit.run(0);
    EXPECT_EQ(cockpit.ship().input.steer, Vec2(0));
}

TEST(Controls, TheEngineObeysItsKeysAndAReboundOne) {
    const auto speed_with = [](input::Control control) {
        Cockpit cockpit;
        input::Binding boost = binding_of(Action::boost);
        boost.controls = {Mouse::back};
        cockpit.preferences.keymap.set(boost);
        cockpit.devices.press(control);
        cockpit.run(1);
        return length(cockpit.ship().velocity);
    };
    EXPECT_GT(speed_with(Mouse::back), 90);
    EXPECT_NEAR(speed_with(Key::left_shift), 60, 1);
    EXPECT_NEAR(speed_with(Key::z), 60 * std::exp(-0.25), 1);
    EXPECT_LT(speed_with(Key::x), 40);
}

TEST(Controls, TheMarkerSaysAShotWillLandJustWhenItDoesAndAssistWidensThat) {
    const auto hits_with = [](float assist) {
        int hits = 0;
        for (int aside = -70; aside <= 10; aside += 4) {
            Cockpit cockpit;
            cockpit.preferences.aim_assist = assist;
            cockpit.arena.put(1, cockpit.ship().position + Vec3(aside, 0, 130), {35, 0, 0});
            const auto shot = line_up_shot(cockpit.arena.setup, cockpit.arena.state, 0, assist);
            cockpit.arena.state.ships[1].engine = Engine::off;
            cockpit.devices.press(Key::space);
            cockpit.devices.release(Key::space);
            cockpit.run(2);
            const bool hit = !cockpit.arena.all<Hit>().empty();
            EXPECT_EQ(shot && shot->lands, hit) << aside << " m, with an assist of " << assist;
            hits += static_cast<int>(hit);
        }
        return hits;
    };
    const int unaided = hits_with(0);
    EXPECT_GT(unaided, 0);
    EXPECT_GT(hits_with(view::Preferences{}.aim_assist), 2 * unaided);
}

TEST(Controls, HoldingFireDrawsTheNoseToALeadButATurnAwayWins) {
    const auto steer_with = [](std::initializer_list<input::Control> held, float assist) {
        Cockpit cockpit;
        cockpit.preferences.aim_assist = assist;
        cockpit.arena.put(1, cockpit.ship().position + cockpit.ship().right() * 25.0F + Vec3(0, 0, 100),
                          {0, 0, 60});
        for (const input::Control control : held) cockpit.devices.press(control);
        cockpit.run(0.3F);
        return cockpit.ship().input.steer.x;
    };
    EXPECT_GT(steer_with({Key::space}, 1), 0.1);
    EXPECT_LT(steer_with({Key::space, Key::left}, 1), -0.1);
    EXPECT_EQ(steer_with({Key::space}, 0), 0);
    EXPECT_EQ(steer_with({}, 1), 0);
}

TEST(Controls, OnlyThePilotsOwnBlowsAreFelt) {
    const auto felt = [](const Event& event) {
        Values events(sizeof(Event), 1);
        events.append(&event, 1);
        return Cockpit().controls->rumble(events).strength;
    };
    EXPECT_GT(felt(Kill{.ship = 0, .attacker = 1}), felt(Hit{.ship = 0, .attacker = 1}));
    EXPECT_GT(felt(Hit{.ship = 0, .attacker = 1}), felt(Fire{.ship = 0}));
    EXPECT_EQ(felt(Fire{.ship = 1}), 0);
}

TEST(Warnings, APilotWhoObeysPullUpLateStillClearsThePlanet) {
    for (const float aside : {0.0F, 20.0F, -45.0F}) {
        for (const bool obeys : {false, true}) {
            test::Arena arena = test::Arena::lone_planet(1, 58, 58);
            arena.setup.tuning.flight.drag = 0.25F;
            arena.inputs[0] = {};
            arena.put(0, {aside, 3, -400}, {0, 0, 60});
            std::optional<Hazard> hazard;
            for (; !hazard && arena.state.tick < 10 * tick_rate; arena.run(6))
                hazard = hazard_ahead(arena.setup, arena.state.tick, arena.state.ships[0]);
            ASSERT_TRUE(hazard);
            arena.run(to_ticks(0.5F));
            if (obeys) arena.inputs[0].steer = hazard->escape;
            arena.run(to_ticks(2));
            EXPECT_EQ(arena.state.ships[0].flying, obeys) << aside;
        }
    }
}

}  // namespace
}  // namespace recess::orbit
