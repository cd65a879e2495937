#pragma once

#include "audio/mixer.hpp"
#include "games/orbit/rules/events.hpp"
#include "view/view.hpp"

namespace recess::orbit {

class Sounds {
public:
    explicit Sounds(audio::Mixer& mixer);

    void update(const view::Frame& frame, const gfx::Camera& camera);

private:
    void hear(const Fire& fire);
    void hear(const Hit& hit);
    void hear(const Kill& kill);
    void hear(const Crash& crashed);
    void hear(const Bump& bump);
    void hear(const Burst& burst);
    void hear(const Spawn& spawned);
    void hear(const WaveStart& wave);
    void hear(const WaveCleared& wave);
    void hear(const MatchOver& over);

    void hear_engine(const Ship& ship, float delta_s);
    void hear_warnings(const Setup& setup, const State& state, float delta_s);
    /// A sound of the pilot's own ship is in their head.
    void from_ship(int ship, const Vec3& position, audio::Sound sound, audio::Play how);

    audio::Mixer& mixer_;
    audio::Sound launch_, shield_, hull_, explosion_, ignition_, arrival_, alarm_, siren_;
    audio::Sound tick_, chime_, fanfare_;

    // Of this frame.
    int pilot_ = nobody;  ///< The ship that the listener is aboard.
    int team_ = nobody;
    Vec3 ears_{0};
    float pitch_ = 1;

    Engine engine_ = Engine::cruise;
    float throttle_ = 0;
    float next_alarm_s_ = 0;
    int clock_s_ = 0;
};

}  // namespace recess::orbit
