#include "input/rebinding.hpp"

#include <gtest/gtest.h>

#include <set>

#include "input/prompt.hpp"

namespace recess::input {
namespace {

TEST(Rebinding, ANewControlShowsInPromptsAndInConflictsAndLeavesTheOtherDeviceAlone) {
    Keymap keymap;
    keymap.set(with_control(chat_binding, {Device::desk, 0}, Key::escape));
    EXPECT_EQ(prompt(keymap[chat_binding], Device::desk).legend, "Esc");
    EXPECT_FALSE(keymap[chat_binding].has(Key::t));
    EXPECT_TRUE(keymap[chat_binding].has(Pad::up));
    EXPECT_EQ(conflicts(keymap, shared_bindings, chat_binding, Key::escape), std::vector{pause_binding});
    EXPECT_TRUE(conflicts(keymap, shared_bindings, chat_binding, Pad::up).empty());
}

TEST(Rebinding, ClearingAFirstControlPromotesTheSecond) {
    const Binding two = with_control(chat_binding, {Device::desk, 1}, Mouse::back);
    EXPECT_EQ(control_in(with_control(two, {Device::desk, 0}, {}), {Device::desk, 0}), Control(Mouse::back));
}

TEST(Rebinding, NoTwoControlsShareAName) {
    std::set<std::string> names;
    for (const NamedControl& named : named_controls())
        EXPECT_TRUE(names.insert(named.name).second) << named.name;
    EXPECT_TRUE(names.contains("Space") && names.contains("Mouse 5") && names.contains("Pad R Down"));
}

TEST(Latch, AToggleStartsOnOnePressAndEndsOnTheNext) {
    const Binding toggle{"aim", {Key::e}, "Aim", Press::toggle};
    Devices devices;
    Latch latch;
    for (const bool expected : {true, false, true}) {
        devices.begin_frame();
        devices.press(Key::e);
        devices.release(Key::e);
        latch.update(toggle, devices);
        EXPECT_EQ(latch.take(), expected);
        EXPECT_EQ(latch.take(), expected);
    }
    latch.end_toggle();
    EXPECT_FALSE(latch.take());
}

}  // namespace
}  // namespace recess::input
