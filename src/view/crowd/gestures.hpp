#pragma once

#include "gfx/people/figure.hpp"
#include "view/crowd/audience.hpp"

namespace recess::view {

/// An onlooker in a mood, posed where they are. `body` is left to the caller.
gfx::Figure figure_of(const Onlooker& onlooker, const Mood& mood, const skeleton::Rig& rig);

}  // namespace recess::view
