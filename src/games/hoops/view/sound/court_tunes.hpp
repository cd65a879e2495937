#pragma once

#include "audio/mixer.hpp"

namespace recess::hoops {

/// Swung funk with a brass hook.
extern const audio::Track park_tune;
/// Night-time synthesisers, four to the floor.
extern const audio::Track rooftop_tune;
/// A floating melody over a broken beat.
extern const audio::Track moon_tune;

}  // namespace recess::hoops
