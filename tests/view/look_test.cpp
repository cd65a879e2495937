#include "view/look.hpp"

#include <gtest/gtest.h>

namespace recess::view {
namespace {

/// A second of steady motion, 2000 counts right and 400 up, seen at `frames` a second.
Look after_a_sweep(int mouse_reports, int frames) {
    input::Devices devices;
    Look look;
    int sent = 0;
    for (int frame = 1; frame <= frames; ++frame) {
        devices.begin_frame();
        for (; sent < mouse_reports * frame / frames; ++sent) {
            devices.move_mouse(Vec2{2000, -400} / static_cast<float>(mouse_reports));
        }
        look.turn(look_turn(devices, {.sensitivity = 0.5F}, 1 / static_cast<float>(frames)));
    }
    return look;
}

TEST(Look, TheSameMotionTurnsEquallyAtAnyMouseRateAndFrameRate) {
    for (const int reports : {125, 1000, 8000}) {
        for (const int frames : {30, 60, 144, 240}) {
            const Look look = after_a_sweep(reports, frames);
            EXPECT_NEAR(look.yaw, radians(-100), 1e-3) << reports << " Hz, " << frames << " frames";
            EXPECT_NEAR(look.pitch, radians(20), 1e-3) << reports << " Hz, " << frames << " frames";
        }
    }
}

TEST(Look, InvertFlipsOnlyThePitch) {
    input::Devices devices;
    devices.move_mouse({30, 50});
    const Vec2 plain = look_turn(devices, {}, 0.01F);
    EXPECT_LT(plain.y, 0);
    EXPECT_EQ(look_turn(devices, {.invert_look = true}, 0.01F), Vec2(plain.x, -plain.y));
}

TEST(Look, NeverTipsOverTheTop) {
    Look look;
    look.turn({0, 10});
    EXPECT_LT(look.pitch, pi / 2);
}

TEST(Look, TurnsTheShortWayRound) {
    Look look{.yaw = radians(170)};
    const Vec2 turn = look.turn_to({.yaw = radians(-170)});
    EXPECT_NEAR(turn.x, radians(-20), 1e-5);
    look.turn(turn);
    EXPECT_NEAR(look.yaw, radians(-170), 1e-5);
}

}  // namespace
}  // namespace recess::view
