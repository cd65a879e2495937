#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::hoops {

std::span<const view::Scene> scenes();

}  // namespace recess::hoops
