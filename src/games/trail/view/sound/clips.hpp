#pragma once

#include "audio/mixer.hpp"
#include "audio/samples.hpp"

namespace recess::trail {

audio::Samples hop_samples();
/// A C, to be played at the pitches of a scale.
audio::Samples tap_samples();
audio::Samples bump_samples();
audio::Samples fall_samples();
audio::Samples bonk_samples();
audio::Samples pop_samples();
audio::Samples checkpoint_samples();
audio::Samples growl_samples();

extern const audio::Track trail_tune;

}  // namespace recess::trail
