#pragma once

#include "audio/mixer.hpp"
#include "games/trail/view/moment.hpp"
#include "gfx/camera.hpp"

namespace recess::trail {

class Sounds {
public:
    explicit Sounds(audio::Mixer& mixer);

    void update(const Moment& moment, const gfx::Camera& camera);

private:
    void hear(const Moment& moment, const Fall& fall);
    void hear(const Moment& moment, const Caught& caught);
    void hear(const Moment& moment, const Finish& finish);
    void hear(const Moment& moment, const Hop& hop);
    void hear(const Moment& moment, const Land& land);
    void hear(const Moment& moment, const Bump& bump);
    void hear(const Moment& moment, const Checkpoint& checkpoint);
    void hear(const Moment& moment, const Respawn& respawn);
    void hear(const Moment& moment, const Count& count);
    void hear(const Moment& moment, const TimeUp& time_up);
    void hear_changes(const Moment& moment);
    void from_racer(const Moment& moment, int seat, audio::Sound sound, audio::Play how);

    audio::Mixer& mixer_;
    audio::Sound hop_, tap_, bump_, fall_, bonk_, pop_, checkpoint_, growl_;
    audio::Sound whoosh_, beep_, tick_, buzzer_, fanfare_, woohoo_;
    int last_tick_ = 0;
};

}  // namespace recess::trail
