#pragma once

#include <vector>

#include "gfx/bake/scene.hpp"
#include "view/crowd/audience.hpp"

namespace recess::duel {

/// A walled courtyard on a mountain top at dusk, made to be seen from +z.
gfx::Scene model_courtyard(gfx::Quality quality);

/// The Waves' supporters are on the left, where that fighter starts.
std::vector<view::Onlooker> place_onlookers();

}  // namespace recess::duel
