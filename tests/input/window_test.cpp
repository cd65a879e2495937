#include "input/window.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "tests/support/virtual_pad.hpp"

namespace recess::input {
namespace {

using test::VirtualPad;

class WindowTest : public testing::Test {
protected:
    WindowTest() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        poll();
    }

    WindowNews poll() { return window_.poll(devices_); }

    Window window_{{.size = {320, 180}, .offscreen = true}};
    Devices devices_;
};

void push_key_down(SDL_Scancode position, SDL_Keycode legend) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {position, legend}}};
    SDL_PushEvent(&event);
}

TEST_F(WindowTest, APadWorksEachTimeItIsPluggedInAndLetsGoWhenPulledOut) {
    for (int time = 0; time < 3; ++time) {
        {
            VirtualPad pad;
            poll();
            pad.press(SDL_CONTROLLER_BUTTON_A);
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
            pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            poll();
            EXPECT_TRUE(devices_.pressed(Pad::south)) << time;
            EXPECT_TRUE(devices_.held(Pad::right_trigger)) << time;
            EXPECT_FLOAT_EQ(devices_.amount(Pad::move_up), 1) << time;
            EXPECT_EQ(devices_.last_used(), Device::pad);
        }
        poll();
        EXPECT_FALSE(devices_.held(Pad::south)) << time;
        EXPECT_FALSE(devices_.held(Pad::right_trigger)) << time;
        EXPECT_EQ(devices_.amount(Pad::move_up), 0) << time;
    }
}

TEST_F(WindowTest, ADriftingSparePadDoesNotDisturbTheOneInHand) {
    VirtualPad in_hand;
    VirtualPad spare;
    poll();
    in_hand.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    poll();
    spare.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.1F);
    poll();
    EXPECT_FLOAT_EQ(devices_.amount(Pad::move_right), 1);
}

TEST_F(WindowTest, TheSameMotionArrivesWholeAtAnyPollingRate) {
    for (const int events : {2, 128}) {  // In a frame, from a mouse of 125 Hz and from one of 8,000.
        for (int i = 0; i < events; ++i) {
            SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = 256 / events, .yrel = -128 / events}};
            SDL_PushEvent(&event);
        }
        poll();
        EXPECT_EQ(devices_.mouse_motion(), Vec2(256, -128)) << events;
    }
}

TEST_F(WindowTest, EachStickHasItsOwnDeadZone) {
    window_.tune_pads({.move_dead_zone = 0.4F, .look_dead_zone = 0.05F});
    VirtualPad pad;
    poll();
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.3F);
    pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.1F);
    poll();
    EXPECT_EQ(devices_.amount(Pad::move_right), 0);
    EXPECT_GT(devices_.amount(Pad::look_right), 0);
}

TEST_F(WindowTest, KeysGoByPosition) {
    push_key_down(SDL_SCANCODE_W, SDLK_z);  // As on AZERTY.
    poll();
    EXPECT_TRUE(devices_.held(Key::w));
    EXPECT_FALSE(devices_.held(Key::z));
}

TEST_F(WindowTest, LosingFocusReleasesEverything) {
    push_key_down(SDL_SCANCODE_W, SDLK_w);
    poll();
    devices_.press(Mouse::right);
    devices_.press(Pad::south);

    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    EXPECT_TRUE(poll().lost_focus);
    for (const Control control : std::array<Control, 3>{Key::w, Mouse::right, Pad::south}) {
        EXPECT_FALSE(devices_.held(control));
    }
}

TEST(DeadZone, RestsAtTheCentreAndThenRisesSmoothlyWithoutBending) {
    const Vec2 direction{0.6F, -0.8F};
    EXPECT_EQ(without_dead_zone(direction * 0.15F), Vec2{});
    float last = 0;
    for (int percent = 0; percent <= 100; ++percent) {
        const Vec2 tilt = without_dead_zone(direction * (static_cast<float>(percent) / 100));
        EXPECT_NEAR(dot(tilt, direction), length(tilt), 1e-5);
        EXPECT_NEAR(length(tilt), last + 0.01F, 0.0101F);
        last = length(tilt);
    }
    EXPECT_NEAR(last, 1, 1e-5);
}

}  // namespace
}  // namespace recess::input
