#pragma once

#include <array>
#include <string_view>

#include "audio/mixer.hpp"
#include "games/duel/view/moment.hpp"

namespace recess::duel {

class Sounds {
public:
    explicit Sounds(audio::Mixer& mixer);

    void update(const Moment& moment);

private:
    void hear(const Moment& moment, const Hit& hit);
    void hear(const Moment& moment, const GuardBreak& broken);
    void hear(const Moment& moment, const RoundEnd& end);
    void hear(const Moment& moment, const Windup& windup);
    void hear(const Moment& moment, const Swing& swing);
    void hear(const Moment& moment, const Jump& jump);
    void hear(const Moment& moment, const Land& land);
    void hear(const Moment& moment, const Dash& dash);
    void hear(const Moment& moment, const RoundStart& start);
    void hear(const Moment& moment, const MatchOver& over);
    void hear_changes(const Moment& moment);

    void from_fighter(const Moment& moment, int seat, audio::Sound sound, audio::Play how);
    void from_crowd(audio::Sound sound, float gain, std::string_view caption);

    audio::Mixer& mixer_;
    audio::Sound slap_, thud_, parry_, shatter_, gathering_, kiai_, taiko_, gong_;
    audio::Sound footstep_, jump_, landing_, whoosh_, oof_, tick_, chime_, fanfare_, cheer_, gasp_, applause_;
    State before_;
};

}  // namespace recess::duel
