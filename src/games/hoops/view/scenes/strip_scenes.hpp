#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::hoops {

/// Eight frames of each animation, as the rules bring it about.
std::span<const view::Scene> strip_scenes();

}  // namespace recess::hoops
