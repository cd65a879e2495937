#pragma once

#include "match/playback.hpp"
#include "view/view.hpp"

namespace recess::app {

/// Turns a Playback into frames for a view, by keeping account of how it has moved since the last one.
class Projector {
public:
    Projector(const Rules& rules, const replay::Store& store);

    /// By `seconds` of match time, which are negative in reverse.
    void advance(double seconds);
    void step(int ticks);
    void seek(double time_s);

    /// It lasts until the next move, or the next call.
    view::Frame frame(const view::CameraChoice& camera, float real_delta_s);

    const match::Playback& playback() const { return playback_; }

private:
    void note_move(double from_s);

    match::Playback playback_;
    Values events_;  ///< Since the last frame.
    Values shown_events_;
    double moved_s_ = 0;
    bool cut_ = true;
};

}  // namespace recess::app
