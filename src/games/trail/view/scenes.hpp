#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::trail {

std::span<const view::Scene> scenes();

}  // namespace recess::trail
