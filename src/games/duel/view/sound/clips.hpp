#pragma once

#include "audio/mixer.hpp"

namespace recess::duel {

// None peaks above 1.
audio::Samples slap_samples();
audio::Samples thud_samples();
audio::Samples parry_samples();
audio::Samples shatter_samples();
audio::Samples gathering_samples();
audio::Samples kiai_samples();
audio::Samples taiko_samples();
audio::Samples gong_samples();

/// Drums and a plucked tune on five notes.
extern const audio::Track courtyard_tune;

}  // namespace recess::duel
