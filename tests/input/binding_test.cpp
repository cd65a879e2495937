#include "input/binding.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "input/menu_input.hpp"

namespace recess::input {
namespace {

using testing::ElementsAre;

constexpr Binding jump{"jump", {Key::space, Pad::south}};

std::vector<bool> take_ticks(Latch& latch, int ticks) {
    std::vector<bool> taken(ticks);
    for (auto&& tick : taken) tick = latch.take();
    return taken;
}

TEST(Latch, ATapInsideOneFrameLastsOneTick) {
    Devices devices;
    Latch latch;
    devices.press(Key::space);
    devices.release(Key::space);
    latch.update(jump, devices);
    EXPECT_THAT(take_ticks(latch, 3), ElementsAre(true, false, false));
}

TEST(Latch, ATapWaitsThroughFramesThatHaveNoTick) {
    Devices devices;
    Latch latch;
    devices.press(Key::space);
    latch.update(jump, devices);
    devices.begin_frame();
    devices.release(Key::space);
    latch.update(jump, devices);
    devices.begin_frame();
    latch.update(jump, devices);
    EXPECT_THAT(take_ticks(latch, 2), ElementsAre(true, false));
}

TEST(Latch, AGapInsideOneFrameIsSeen) {
    Devices devices;
    Latch latch;
    devices.press(Key::space);
    devices.release(Key::space);
    devices.press(Key::space);
    latch.update(jump, devices);
    EXPECT_THAT(take_ticks(latch, 4), ElementsAre(true, false, true, true));
}

TEST(Latch, StaysDownWhileEitherControlIs) {
    Devices devices;
    Latch latch;
    devices.press(Key::space);
    devices.press(Pad::south);
    devices.release(Key::space);
    latch.update(jump, devices);
    EXPECT_THAT(take_ticks(latch, 3), ElementsAre(true, true, true));
}

TEST(Latch, IgnoresThePressThatClosedAMenuAndNoticesAReleaseDuringOne) {
    Devices devices;
    Latch latch;
    devices.press(Key::space);
    devices.begin_frame();
    latch.update(jump, devices);
    EXPECT_FALSE(latch.take());

    devices.release(Key::space);
    devices.press(Key::space);
    latch.update(jump, devices);
    EXPECT_TRUE(latch.take());
    devices.release(Key::space);
    devices.begin_frame();
    latch.update(jump, devices);
    EXPECT_FALSE(latch.take());
}

TEST(Devices, ATriggerTremblingAtItsThresholdIsOnePress) {
    Devices devices;
    for (const float pull : {0.2F, 0.47F, 0.43F, 0.48F, 0.4F, 0.5F}) devices.set(Pad::right_trigger, pull);
    EXPECT_EQ(devices.edges().size(), 1U);
    EXPECT_TRUE(devices.held(Pad::right_trigger));
}

TEST(Devices, PromptsFollowDeliberateUseOnly) {
    Devices devices;
    devices.press(Pad::south);
    devices.move_mouse({1, 0});
    EXPECT_EQ(devices.last_used(), Device::pad);
    devices.move_mouse({20, 0});
    EXPECT_EQ(devices.last_used(), Device::desk);
}

TEST(MenuReader, AHeldDirectionStepsOnceAndRepeatsAfterAPause) {
    constexpr float frame_s = 0.01F;
    Devices devices;
    MenuReader reader;
    const auto steps_in = [&](int frames) {
        int steps = 0;
        for (int frame = 0; frame < frames; ++frame, devices.begin_frame()) {
            steps += reader.read(devices, frame_s).down ? 1 : 0;
        }
        return steps;
    };
    devices.set(Pad::move_down, 0.9F);
    EXPECT_EQ(steps_in(30), 1);
    EXPECT_GE(steps_in(70), 5);
    devices.release(Pad::move_down);
    EXPECT_EQ(steps_in(100), 0);
}

}  // namespace
}  // namespace recess::input
