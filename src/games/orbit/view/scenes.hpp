#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::orbit {

std::span<const view::Scene> scenes();

}  // namespace recess::orbit
