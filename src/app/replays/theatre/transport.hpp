#pragma once

#include <array>
#include <cstddef>

#include "app/replays/projector.hpp"

namespace recess::app {

/// The buttons of a tape deck, over a Projector. It starts playing at normal speed.
class Transport {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    explicit Transport(Projector& projector) : projector_(projector) {}

    /// Pauses at either end, and if the replay cannot be read.
    void advance(float delta_s);

    /// From the end, playing starts over.
    void toggle_playing();
    void pause() { playing_ = false; }
    void change_speed(int notches);
    void toggle_reverse();
    void step(int ticks);
    /// A few seconds in `direction`, or one tick while paused.
    void nudge(int direction);
    /// To the lead-up to the next marker in `direction`, or else to that end of the replay.
    void jump_to_marker(int direction);
    void cue(const replay::Marker& marker);

    bool playing() const { return playing_; }
    bool reversed() const { return reversed_; }
    double speed() const { return speeds[notch_]; }

private:
    bool at_end() const;

    Projector& projector_;
    std::size_t notch_ = 3;
    bool playing_ = true;
    bool reversed_ = false;
};

}  // namespace recess::app
