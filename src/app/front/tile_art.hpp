#pragma once

// The pictures on the main menu's tiles. Each fills a box of about 110 by 90 units, and is livelier as
// `lively` goes from 0 to 1.

#include "ui/canvas.hpp"

namespace recess::app {

void draw_online_art(ui::Canvas& canvas, const ui::Rect& box, float lively);
void draw_replays_art(ui::Canvas& canvas, const ui::Rect& box, float lively);
void draw_locker_art(ui::Canvas& canvas, const ui::Rect& box, float lively);

}  // namespace recess::app
