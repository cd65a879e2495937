#include <replay/player.hpp>

#include <algorithm>
#include <cmath>

#include <replay/limits.hpp>

namespace replay {
namespace {

void copy_state(const Frame& frame, Bytes& out) {
    std::copy_n(static_cast<const std::byte*>(frame.state), out.size(), out.begin());
}

}  // namespace

Player::Player(Reader reader)
    : reader_(std::move(reader)),
      start_(info().start),
      end_(info().end),
      previous_(reader_.schemas().state.size()),
      next_(previous_),
      blended_(previous_) {}

Result<Player> Player::open(const Store& store, const Schemas& program) {
    Result<Reader> reader = Reader::open(store, program);
    if (!reader) return reader.error();
    return open(std::move(*reader));
}

Result<Player> Player::open(Reader reader) {
    Player player(std::move(reader));
    const Result<Frame> first = player.reader_.frame_from(0);
    if (!first) return first.error();
    player.rest_on(*first);
    player.start_ = first->time;
    return player;
}

void Player::set_range(double from, double to) {
    if (std::isnan(from) || std::isnan(to)) return;
    start_ = std::clamp(from, info().start, info().end);
    end_ = std::clamp(to, start_, info().end);
    seek(start_);
}

void Player::advance(double seconds) {
    event_count_ = 0;
    const double change = seconds * speed_;
    if (!playing_ || !(std::abs(change) > 0)) return;
    begin_move();
    const Tick before = tick_;
    move_to(time_ + change, change > 0);
    gather_events(before);
}

void Player::seek(double time) {
    begin_move();
    if (!std::isnan(time)) move_to(time, true);
}

void Player::step(Tick ticks) {
    begin_move();
    playing_ = false;
    const Tick before = tick_;
    // From between two frames, one step back lands on the earlier of them.
    const Tick origin = tick_ + (ticks < 0 && fraction_ > 0 ? 1 : 0);
    const Tick target = std::clamp(origin + std::clamp(ticks, -limits::last_tick, limits::last_tick),
                                   info().first_tick, info().last_tick);
    const Result<Frame> frame = ticks < 0 ? reader_.frame_until(target) : reader_.frame_from(target);
    if (!succeeded(frame)) return;
    if (frame->time < start_ || frame->time > end_) {
        move_to(frame->time, ticks > 0);
    } else {
        rest_on(*frame);
    }
    gather_events(before);
}

void Player::move_to(double time, bool forward) {
    time = std::clamp(time, start_, end_);
    const Result<Frame> before = reader_.frame_at(time);
    if (!succeeded(before)) return;
    rest_on(*before);
    if (before->time > time) start_ = std::min(before->time, end_);  // All that is earlier is lost.
    if (before->time >= time) return;

    const Result<Frame> after = reader_.frame_from(tick_ + 1);
    if (!succeeded(after)) {
        if (status_) end_ = std::max(time_, start_);  // All that is later is lost.
    } else if (after->tick == tick_ + 1) {
        copy_state(*after, next_);
        fraction_ = (time - time_) / (after->time - time_);
        time_ = time;
        reader_.schemas().state.blend(previous_.data(), next_.data(), fraction_, blended_.data());
    } else if (forward) {
        rest_on(*after);
    }
}

void Player::rest_on(const Frame& frame) {
    tick_ = frame.tick;
    time_ = frame.time;
    fraction_ = 0;
    for (Bytes* state : {&previous_, &next_, &blended_}) copy_state(frame, *state);
}

void Player::gather_events(Tick after) {
    events_.clear();
    while (after < tick_) {
        const Result<Frame> frame = reader_.frame_from(after + 1);
        if (!succeeded(frame)) return;
        const auto* first = static_cast<const std::byte*>(frame->events);
        events_.insert(events_.end(), first, first + frame->event_count * reader_.schemas().event.size());
        event_count_ += frame->event_count;
        after = frame->tick;
    }
}

void Player::begin_move() {
    event_count_ = 0;
    status_ = {};
}

/// Running out of frames is no failure of the player's.
bool Player::succeeded(const Result<Frame>& frame) {
    if (!frame && frame.error().fault != Fault::no_frame) {
        status_ = frame.error();
        playing_ = false;
    }
    return static_cast<bool>(frame);
}

}  // namespace replay
