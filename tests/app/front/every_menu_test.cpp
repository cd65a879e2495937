// Every screen that `recess screenshot` can show is walked, so a new menu is tested once it has a scene.

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/scenes/screen_scenes.hpp"
#include "tests/app/front/visitor.hpp"

namespace recess::app {
namespace {

void expect_all_in_reach(Visitor& visitor, const ui::Rect& window) {
    constexpr float scroll_s = 0.3F;
    const std::vector<std::string> labels = visitor.labels();
    std::set<int> reached;
    const bool all = visitor.explore([&](int widget) {
        if (!reached.insert(widget).second) return false;
        const auto in_sight = [&] {
            const ui::Rect rect = visitor.menu().entries().at(widget).rect;
            return window.contains(rect.at(0, 0)) && window.contains(rect.at(1, 1));
        };
        if (!in_sight()) visitor.wait(scroll_s);
        EXPECT_TRUE(in_sight()) << labels.at(widget);
        return reached.size() == labels.size();
    });
    for (std::size_t widget = 0; !all && widget < labels.size(); ++widget) {
        EXPECT_TRUE(reached.contains(static_cast<int>(widget)))
            << "no way to '" << labels[widget] << "', widget " << widget;
    }
}

TEST(EveryMenu, BringsEachWidgetIntoSightForAKeyboardAndForAPad) {
    Client client({.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot);
    Visitor visitor(client, input::Device::desk);
    int walked = 0;
    for (const ScreenScene& scene : screen_scenes()) {
        SCOPED_TRACE(scene.name);
        show_scene(client, scene, Drawn::no);
        if (client.screens.top()->active_menu() == nullptr) continue;
        ++walked;
        // The pad has the larger interface, in which forms scroll.
        for (const auto& [device, scale] :
             {std::pair{input::Device::pad, 1.25F}, std::pair{input::Device::desk, 1.0F}}) {
            client.settings.interface_scale = scale;
            visitor.take_up(device);
            visitor.wait(Client::longest_frame_s);
            expect_all_in_reach(visitor, client.canvas.bounds());
        }
    }
    EXPECT_GE(walked, 25);
}

}  // namespace
}  // namespace recess::app
