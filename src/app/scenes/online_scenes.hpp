#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

/// Their lobbies and matches are real ones, over loopback.
std::vector<ScreenScene> online_scenes();

}  // namespace recess::app
