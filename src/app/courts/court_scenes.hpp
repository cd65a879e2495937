#pragma once

#include <vector>

#include "app/scenes/screen_scenes.hpp"

namespace recess::app {

std::vector<ScreenScene> court_screen_scenes();

}  // namespace recess::app
