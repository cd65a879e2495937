#pragma once

// A basketball against everything that it can meet.

#include "audio/samples.hpp"
#include "games/hoops/rules/events.hpp"

namespace recess::hoops {

audio::Samples bounce_samples(Surface surface);
audio::Samples catch_samples();
audio::Samples throw_samples();
audio::Samples swat_samples();
audio::Samples slam_samples();

}  // namespace recess::hoops
