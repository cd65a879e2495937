#pragma once

#include <string>

#include "app/courts/courts.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// The court from above, lengthways, in its scenery's colours.
void draw_court_plan(ui::Canvas& canvas, const ui::Rect& rect, const hoops::Court& court);

/// "26 × 15 m  ·  wind  ·  3 hazards".
std::string court_in_brief(const hoops::Court& court);

inline constexpr float court_row_height = 76;
/// Its plan, its name and its brief, for a list.
void draw_court_row(ui::Canvas& canvas, ui::Rect row, const ShelvedCourt& one);

}  // namespace recess::app
