#pragma once

#include "track/path.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// A path from above, north up, on a card of sky that fills `rect`. The road reddens with its enemies and is
/// dotted with its holes; the start is green and the goal gold. It reads from about 48 units a side.
void draw_trail_map(ui::Canvas& canvas, const ui::Rect& rect, const track::Path& path);

}  // namespace recess::app
