#pragma once

#include "gfx/draw/painting.hpp"
#include "gfx/quality.hpp"

namespace recess::duel {

/// Flagstones in rings about an inlaid blossom, strewn with petals.
gfx::Painting paint_paving(gfx::Quality quality);

/// The rest of the mountain's top.
gfx::Painting paint_terrace(gfx::Quality quality);

}  // namespace recess::duel
