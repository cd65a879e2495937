#pragma once

// How scores are written and drawn.

#include <span>
#include <string>

#include "hub_api/boards.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// "42" or "1:21.25".
std::string score_text(Measure measure, int score);
/// "12th of 3,402".
std::string place_text(int rank, int players);

void draw_board_row(ui::Canvas& canvas, ui::Rect rect, const hub_api::BoardRow& row, Measure measure,
                    bool is_own);

inline constexpr Vec2 podium_size{420, 330};
/// The first three of `top`, on steps that have risen by `risen`, from 0 to 1.
void draw_podium(ui::Canvas& canvas, const ui::Rect& card, std::span<const hub_api::BoardRow> top,
                 Measure measure, float risen);

}  // namespace recess::app
