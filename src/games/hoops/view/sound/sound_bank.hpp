#pragma once

#include <array>

#include "audio/mixer.hpp"

namespace recess::hoops {

/// Every clip of a match, made once for a mixer.
struct SoundBank {
    explicit SoundBank(audio::Mixer& mixer);

    std::array<audio::Sound, 6> bounces;  ///< By Surface.
    audio::Sound roof_bounce, caught, thrown, swat, slam, gong;
    audio::Sound boing, rattle, hatch, cannon, incoming, burst, motor;
    audio::Sound footstep, squeak, jump, landing, whoosh, collision, hey, oof, yo, whoa, woohoo;
    audio::Sound beep, tick, whistle, buzzer, chime, fanfare, hum;
    audio::Sound cheer, groan, gasp, applause;
};

}  // namespace recess::hoops
