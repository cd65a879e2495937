#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

/// The eye tracker's screens, with a made-up tracker that needs no device and no socket.
std::vector<ScreenScene> gaze_scenes();

}  // namespace recess::app
