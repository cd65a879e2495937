#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

std::vector<ScreenScene> quick_play_scenes();

}  // namespace recess::app
