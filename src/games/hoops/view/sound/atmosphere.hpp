#pragma once

#include "audio/mixer.hpp"
#include "games/hoops/view/moment.hpp"

namespace recess::hoops {

/// The court's tune, its surroundings and the murmur of its onlookers. Call once a frame.
void play_atmosphere(audio::Mixer& mixer, const Moment& moment);

}  // namespace recess::hoops
