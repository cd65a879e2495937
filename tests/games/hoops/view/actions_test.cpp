#include "games/hoops/view/actions.hpp"

#include <gtest/gtest.h>

namespace recess::hoops {
namespace {

TEST(Actions, EachHasAPromptOnBothDevices) {
    for (const input::Device device : {input::Device::desk, input::Device::pad}) {
        for (const input::Prompt& prompt : Prompts(device).actions) {
            EXPECT_NE(prompt.shape, input::Prompt::Shape::none);
        }
    }
    EXPECT_EQ(Prompts(input::Device::desk)[Action::dash].legend, "Shift");
    EXPECT_EQ(Prompts(input::Device::pad)[Action::charge].legend, "RT");
}

TEST(Actions, NoControlDoesTwoThings) {
    for (const input::Binding& one : default_bindings) {
        for (const input::Control control : one.controls) {
            if (control == input::Control{}) continue;
            const auto uses = [&](const input::Binding& other) { return other.has(control); };
            EXPECT_EQ(std::ranges::count_if(default_bindings, uses), 1) << one.name;
            EXPECT_FALSE(input::pause_binding.has(control)) << one.name;
        }
    }
}

}  // namespace
}  // namespace recess::hoops
