#pragma once

#include <span>

#include "view/scene.hpp"

namespace recess::orbit {

/// The HUD at its telling moments, which bots bring about.
std::span<const view::Scene> hud_scenes();

}  // namespace recess::orbit
