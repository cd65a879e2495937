#pragma once

#include <string_view>

#include "games/hoops/view/moment.hpp"
#include "games/hoops/view/sound/sound_bank.hpp"

namespace recess::hoops {

/// Plays sounds for one frame of a match.
struct Foley {
    audio::Mixer& mixer;
    const SoundBank& bank;
    const Moment& moment;

    /// A thing in the world. It is a little different each time, and slow motion lowers it.
    void at(const Vec3& position, audio::Sound sound, float gain, float pitch = 1,
            std::string_view caption = {}) const;
    /// Something that a player's body does.
    void by(int seat, audio::Sound sound, float gain, float pitch = 1, std::string_view caption = {}) const;
    /// In that player's own voice. `words` is for the caption.
    void shout(int seat, audio::Sound sound, float gain, std::string_view words) const;
    /// A signal, which is everywhere.
    void around(audio::Sound sound, float gain, float pitch = 1, std::string_view caption = {}) const;
    void crowd(audio::Sound sound, float gain, float pitch, std::string_view caption) const;

    void play(const Event& event) const;
};

}  // namespace recess::hoops
