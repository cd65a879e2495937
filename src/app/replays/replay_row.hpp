#pragma once

#include "app/replays/library.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

inline constexpr float replay_row_height = 72;

/// The score, the title, the players, the game, the date and the length.
void draw_replay_row(ui::Canvas& canvas, const ui::Rect& rect, const LibraryEntry& entry);

}  // namespace recess::app
