#pragma once

#include "gaze/tracker.hpp"
#include "input/keymap.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// A card in `room` with the steps that get a tracker working, ticked as far as it has got. `tracker` may be
/// null.
void draw_checklist(ui::Canvas& canvas, const ui::Rect& room, const gaze::Tracker* tracker,
                    const input::Keymap& keymap);

}  // namespace recess::app
