#pragma once

// What the capture panel draws, apart from its widgets.

#include <string_view>

#include "capture/inbox.hpp"
#include "capture/qr_code.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

void draw_qr_code(ui::Canvas& canvas, const ui::Rect& square, const capture::QrCode& code);
/// From the top of `area` down. Returns their height. A link that is not `reachable` is on loopback.
float draw_capture_steps(ui::Canvas& canvas, const ui::Rect& area, bool reachable);
void draw_walk_tile(ui::Canvas& canvas, const ui::Rect& tile, const capture::Arrival& walk, bool focused);
void draw_empty_gallery(ui::Canvas& canvas, const ui::Rect& area);
void draw_capture_trouble(ui::Canvas& canvas, const ui::Rect& area, std::string_view trouble);

}  // namespace recess::app
