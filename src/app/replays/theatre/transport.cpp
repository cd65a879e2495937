#include "app/replays/theatre/transport.hpp"

#include <algorithm>

namespace recess::app {
namespace {

constexpr double marker_lead_s = 3;

}  // namespace

void Transport::advance(float delta_s) {
    if (!playing_) return;
    projector_.advance(delta_s * (reversed_ ? -speed() : speed()));
    if (at_end() || !projector_.playback().status()) playing_ = false;
}

void Transport::toggle_playing() {
    playing_ = !playing_;
    if (!playing_ || !at_end()) return;
    reversed_ = false;
    projector_.seek(projector_.playback().start());
}

void Transport::change_speed(int notches) {
    notch_ =
        static_cast<std::size_t>(std::clamp<int>(static_cast<int>(notch_) + notches, 0, speeds.size() - 1));
}

void Transport::toggle_reverse() {
    reversed_ = !reversed_;
    playing_ = true;
}

void Transport::step(int ticks) {
    playing_ = false;
    projector_.step(ticks);
}

void Transport::nudge(int direction) {
    constexpr double jump_s = 5;
    if (!playing_) return step(direction);
    projector_.seek(projector_.playback().time() + jump_s * direction);
}

void Transport::jump_to_marker(int direction) {
    const match::Playback& playback = projector_.playback();
    const std::vector<replay::Marker>& markers = playback.info().markers;
    // Just after a jump, going back means the marker before, and going on the marker after.
    const double cued_s = playback.time() + marker_lead_s + (direction < 0 ? -1 : 0.01);
    const auto next = std::ranges::upper_bound(markers, cued_s, {}, &replay::Marker::time);
    if (next == (direction < 0 ? markers.begin() : markers.end())) {
        return projector_.seek(direction < 0 ? playback.start() : playback.end());
    }
    cue(direction < 0 ? *(next - 1) : *next);
}

void Transport::cue(const replay::Marker& marker) {
    projector_.seek(marker.time - marker_lead_s);
}

bool Transport::at_end() const {
    const match::Playback& playback = projector_.playback();
    return reversed_ ? playback.time() <= playback.start() : playback.time() >= playback.end();
}

}  // namespace recess::app
