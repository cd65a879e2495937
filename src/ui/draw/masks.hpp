#pragma once

// The canvas's shapes as patches of its atlas. Sizes are in pixels, and every patch is a square whose origin
// is its middle.

#include "ui/draw/atlas.hpp"
#include "ui/icon.hpp"

namespace recess::ui {

Patch disc_patch(Atlas& atlas, int radius);
Patch icon_patch(Atlas& atlas, Icon icon, int size, float swell);

// These are of a box with two straight pixels between its corners, which are stretched to make any box.
Patch box_patch(Atlas& atlas, int radius);
Patch frame_patch(Atlas& atlas, int radius, float thickness);
Patch shadow_patch(Atlas& atlas, int radius, int blur);

}  // namespace recess::ui
