#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

/// The capture panel, with made-up walks and no socket.
std::vector<ScreenScene> capture_scenes();

}  // namespace recess::app
