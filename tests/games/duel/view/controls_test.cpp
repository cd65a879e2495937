#include "games/duel/view/controls.hpp"

#include <gtest/gtest.h>

#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

using input::Key;
using input::Mouse;
using input::Pad;

/// A person in seat 0, at sixty frames a second.
struct Desk {
    explicit Desk(const Setup& setup = classic_setup()) : ring(1, setup), controls(setup, 0) {}

    void run(float seconds) {
        for (int frame = 0; frame < std::max(to_ticks(seconds) / 2, 1); ++frame) {
            controls.read(devices, preferences, 2 * tick_s);
            for (int tick = 0; tick < 2; ++tick) {
                ring.inputs[0] = controls.tick(Value::of(ring.state)).as<Input>();
                ring.tick();
            }
            devices.begin_frame();
        }
    }

    /// Down and up within one frame.
    Hit strike_with(input::Control control) {
        devices.press(control);
        devices.release(control);
        run(0.7F);
        return ring.all<Hit>().empty() ? Hit{} : ring.all<Hit>().back();
    }

    void look_at(Vec2 point) {
        controls.look(
            {.tracking = view::Eyes::Tracking::live, .origin = {point, 5}, .direction = {0, 0, -1}});
    }
    Vec2 sight() { return controls.show(Value::of(ring.state), 0).as<Input>().aim(); }

    Ring ring;
    Controls controls;
    input::Devices devices;
    view::Preferences preferences;
};

TEST(Controls, MousePadAndKeyboardEachReachEveryAttack) {
    using Hands = std::array<input::Control, 4>;
    for (const Hands& hands :
         {Hands{Mouse::left, Mouse::right, Key::q, Key::e}, Hands{Key::u, Key::i, Key::j, Key::k},
          Hands{Pad::right_bumper, Pad::right_trigger, Pad::left_bumper, Pad::south}}) {
        constexpr std::array names{"light_punch", "heavy_punch", "light_kick", "heavy_kick"};
        for (std::size_t i = 0; i < names.size(); ++i)
            EXPECT_EQ(Desk().strike_with(hands[i]).move.view(), names[i]);
    }
}

TEST(Controls, TheMouseMovesTheAimDownTheBody) {
    EXPECT_EQ(Desk().strike_with(Mouse::left).part, Part::head);
    Desk desk;
    desk.devices.move_mouse({0, 130});
    EXPECT_EQ(desk.strike_with(Mouse::left).part, Part::torso);
}

TEST(Controls, TheStickPlacesTheAimWhichLingersForAThumb) {
    EXPECT_EQ(Desk().strike_with(Pad::right_bumper).part, Part::torso);
    Desk desk;
    desk.devices.set(Pad::look_up, 1);
    desk.run(0.1F);
    desk.devices.set(Pad::look_up, 0);
    desk.run(0.15F);
    EXPECT_EQ(desk.strike_with(Pad::south).part, Part::head);
    EXPECT_NEAR(desk.sight().y, desk.ring.spot(1, Part::torso).y, 0.05);
}

TEST(Controls, AStickThatIsNotQuiteLevelWalksAndADiagonalJumps) {
    for (const float tilt : {radians(30), radians(45)}) {
        Desk desk;
        desk.devices.set(Pad::move_left, std::cos(tilt));
        desk.devices.set(Pad::move_up, std::sin(tilt));
        desk.run(0.2F);
        EXPECT_LT(desk.ring.left().position.x, -0.7F);
        EXPECT_EQ(desk.ring.left().airborne(), tilt > radians(40));
    }
}

TEST(Controls, GazeAimsAndHoldsWhenItIsLost) {
    Desk desk;
    desk.look_at(desk.ring.spot(1, Part::shin));
    EXPECT_EQ(desk.strike_with(Key::j).part, Part::shin);

    desk.look_at({-2, 2.5F});
    desk.run(0.1F);
    desk.controls.look({.tracking = view::Eyes::Tracking::lost});
    desk.ring.inputs[1].walk = 1;
    desk.run(1);
    EXPECT_LT(length(desk.sight() - Vec2(-2, 2.5F)), 0.02F);
}

TEST(Controls, ThePullTowardABodyCanBeTurnedOff) {
    Desk desk;
    const Vec2 over_the_head = desk.ring.spot(1, Part::head) + Vec2(0, 0.3F);
    desk.look_at(over_the_head);
    desk.run(0);
    EXPECT_LT(desk.sight().y, over_the_head.y - 0.08F);
    desk.preferences.aim_assist = 0;
    desk.run(0);
    EXPECT_NEAR(desk.sight().y, over_the_head.y, 0.011);
}

TEST(Controls, UnderClassicRulesAnIdleLookNeverLeavesTheMachine) {
    for (const duel::Setup& setup : {classic_setup(), tactical_setup()}) {
        Desk desk(setup);
        desk.look_at({2, 3});
        desk.run(0.1F);
        EXPECT_EQ(desk.ring.inputs[0].aim_y, setup.rules == RuleSet::classic ? 0 : 150);
        desk.devices.press(Key::space);
        desk.run(0.1F);
        EXPECT_TRUE(desk.ring.left().blocking);
        EXPECT_EQ(desk.ring.inputs[0].aim_y, 150);
    }
}

TEST(Controls, TwoPeopleAtOneMachineEachHaveTheirOwnDevice) {
    input::Devices devices;
    devices.press(Key::d);
    devices.press(Pad::right_trigger);
    const Value state = Value::of(start(classic_setup()));
    for (const int seat : {0, 1}) {
        Controls controls(classic_setup(), seat);
        controls.read(devices.only(seat == 0 ? input::Device::desk : input::Device::pad), {}, tick_s);
        const auto& input = controls.tick(state).as<Input>();
        EXPECT_EQ(input.walk, seat == 0 ? 1 : 0);
        EXPECT_EQ(input.holds(Attack::heavy_punch), seat == 1);
    }
}

}  // namespace
}  // namespace recess::duel
