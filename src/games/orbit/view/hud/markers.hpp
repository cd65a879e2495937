#pragma once

#include "games/orbit/view/hud/readings.hpp"
#include "view/hud/lens.hpp"

namespace recess::orbit {

/// Over each ship in sight, its name and health if it is near and a pointer if not; and arrows to the nearest
/// enemies that are out of the picture.
void draw_markers(ui::Canvas& canvas, const view::Lens& lens, const Readings& now);

}  // namespace recess::orbit
