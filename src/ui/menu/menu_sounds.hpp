#pragma once

#include "audio/mixer.hpp"
#include "ui/menu/menu.hpp"

namespace recess::ui {

/// Sounds what `Menu::end` returned.
void play_cue(audio::Mixer& mixer, Cue cue);

}  // namespace recess::ui
