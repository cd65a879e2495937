#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"

namespace recess::app {

/// A screen for `recess screenshot` to show, and for the tests to walk.
struct ScreenScene {
    std::string_view name;
    /// Replaces the client's screens. They are then run until their transitions are over.
    std::function<void(Client&)> stage;
};

std::vector<ScreenScene> screen_scenes();

/// Stages it, and runs it until its transitions are over. Only the last frame can be drawn.
void show_scene(Client& client, const ScreenScene& scene, Drawn drawn = Drawn::yes);

}  // namespace recess::app
