#pragma once

#include "audio/mixer.hpp"

namespace recess::audio::tunes {

/// Bright pop, on the three notes that children chant in every playground.
extern const Track menu;

}  // namespace recess::audio::tunes
