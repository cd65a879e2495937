#pragma once

// A basketball against everything that it can meet.

#include "audio/samples.hpp"
#include "games/hoops/rules/events.hpp"

namespace recess::hoops {

audio::Samples bounce_samples(Surface surface);
/// The floor of a roof, which is hollow and has walls near it.
audio::Samples roof_bounce_samples();
audio::Samples catch_samples();
audio::Samples throw_samples();
audio::Samples swat_samples();
audio::Samples slam_samples();

}  // namespace recess::hoops
