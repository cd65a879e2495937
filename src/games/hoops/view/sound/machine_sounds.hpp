#pragma once

#include "audio/samples.hpp"

namespace recess::hoops {

/// A ball on a challenge's target.
audio::Samples gong_samples();
audio::Samples boing_samples();
audio::Samples rattle_samples();
audio::Samples hatch_samples();
audio::Samples cannon_samples();
audio::Samples incoming_samples();
audio::Samples burst_samples();
/// A loop: the motor under a hoop that slides.
audio::Samples motor_samples();

}  // namespace recess::hoops
