#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::hoops {

/// The Moon, and each party rule.
std::span<const view::Scene> party_scenes();

}  // namespace recess::hoops
