#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::duel {

std::span<const view::Scene> scenes();

}  // namespace recess::duel
