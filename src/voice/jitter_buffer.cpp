#include "voice/jitter_buffer.hpp"

#include <algorithm>
#include <utility>

namespace recess::voice {
namespace {

constexpr int frames_a_watch = 50;
/// The frame that is due, and the one after it, from which a lost one is recovered.
constexpr int frames_needed = 2;

}  // namespace

void JitterBuffer::put(const Packet& packet) {
    // After a second's quiet nothing is still on its way, and the speaker may have started counting afresh.
    if (std::exchange(idle_frames_, 0) >= capacity_frames) next_ = packet.sequence - capacity_frames;
    const int ahead = static_cast<std::int16_t>(packet.sequence - next_);
    if (ahead < 0 && ahead > -capacity_frames) return;
    if (ahead < 0) {
        packets_.clear();
        next_ += ahead;
    }
    packets_.try_emplace(next_ + std::max(ahead, 0), packet);
    if (waiting() > capacity_frames) packets_.erase(packets_.begin());
}

JitterBuffer::Turn JitterBuffer::take() {
    if (!playing_) {
        if (packets_.empty()) {
            idle_frames_ = std::min(idle_frames_ + 1, capacity_frames);
            return {};
        }
        if (++frames_waited_ <= start_frames) return {};
        frames_waited_ = dry_frames_ = 0;
        playing_ = true;
        next_ = packets_.begin()->first;
    }
    if (packets_.empty()) {
        playing_ = ++dry_frames_ < most_dry_frames;
        return {Turn::Kind::missing};
    }
    // Of a gap, as many frames as it ran dry for have been made up already.
    const std::int64_t first = packets_.begin()->first;
    next_ = std::min(next_ + std::exchange(dry_frames_, 0), first);
    if (first - next_ > most_dry_frames) next_ = first;
    shorten_delay();
    return take_next();
}

JitterBuffer::Turn JitterBuffer::take_next() {
    const auto first = packets_.begin();
    const std::int64_t due = next_++;
    if (first->first == due + 1) return {Turn::Kind::recovered, first->second.opus};
    if (first->first > due) return {Turn::Kind::missing};
    Packet packet = std::move(packets_.extract(first).mapped());
    playing_ = !packet.last;
    return {Turn::Kind::heard, std::move(packet.opus)};
}

void JitterBuffer::shorten_delay() {
    fewest_waiting_ = std::min(fewest_waiting_, waiting());
    if (++frames_watched_ < frames_a_watch) return;
    for (int spare = fewest_waiting_ - frames_needed - 1; spare > 0; --spare) {
        packets_.erase(packets_.begin());
        next_ = packets_.begin()->first;
    }
    frames_watched_ = 0;
    fewest_waiting_ = capacity_frames;
}

}  // namespace recess::voice
