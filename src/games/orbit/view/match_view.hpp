#pragma once

#include <memory>

#include "audio/mixer.hpp"
#include "gfx/quality.hpp"
#include "view/preferences.hpp"
#include "view/view.hpp"

namespace recess::orbit {

std::unique_ptr<view::View> make_view(gfx::Quality quality, audio::Mixer& mixer,
                                      const view::Preferences& preferences);

}  // namespace recess::orbit
