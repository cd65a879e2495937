#include "app/replays/projector.hpp"

#include <utility>

namespace recess::app {

Projector::Projector(const Rules& rules, const replay::Store& store)
    : playback_(rules, store), events_(playback_.events()), shown_events_(events_) {}

void Projector::advance(double seconds) {
    const double from_s = playback_.time();
    playback_.advance(seconds);
    note_move(from_s);
}

void Projector::step(int ticks) {
    const double from_s = playback_.time();
    playback_.step(ticks);
    note_move(from_s);
}

void Projector::seek(double time_s) {
    playback_.seek(time_s);
    events_.clear();
    moved_s_ = 0;
    cut_ = true;
}

view::Frame Projector::frame(const view::CameraChoice& camera, float real_delta_s) {
    std::swap(events_, shown_events_);
    events_.clear();
    return {.setup = playback_.setup(),
            .roster = playback_.roster(),
            .state = playback_.state(),
            .events = shown_events_,
            .time_s = static_cast<float>(playback_.time()),
            .delta_s = static_cast<float>(std::exchange(moved_s_, 0)),
            .real_delta_s = real_delta_s,
            .cut = std::exchange(cut_, false),
            .camera = camera};
}

void Projector::note_move(double from_s) {
    moved_s_ += playback_.time() - from_s;
    events_.append(playback_.events());
}

}  // namespace recess::app
