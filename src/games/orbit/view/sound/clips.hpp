#pragma once

#include "audio/mixer.hpp"

namespace recess::orbit {

audio::Samples launch_samples();
audio::Samples shield_samples();
audio::Samples hull_samples();
audio::Samples explosion_samples();
audio::Samples ignition_samples();
audio::Samples arrival_samples();
audio::Samples alarm_samples();
audio::Samples siren_samples();

/// As heard from aboard, to be played higher for more speed.
extern const audio::Track engine_drone;
extern const audio::Track battle_tune;

}  // namespace recess::orbit
