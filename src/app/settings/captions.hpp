#pragma once

#include "audio/mixer.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// The mixer's recent sounds in words, up the right of the window, with arrows to those at one side.
void draw_captions(ui::Canvas& canvas, const audio::Mixer& mixer);

}  // namespace recess::app
