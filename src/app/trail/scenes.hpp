#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

/// They keep their files in a temporary folder, and never show the player's.
std::vector<ScreenScene> trail_scenes();

}  // namespace recess::app
