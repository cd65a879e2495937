#pragma once

#include <replay/reader.hpp>

namespace replay {

/// A playhead on a replay. It starts at the first frame, playing at normal speed, and jumps over what is
/// damaged.
class Player {
public:
    /// Fails if the replay has no whole frame.
    static Result<Player> open(const Store& store, const Schemas& program);
    static Result<Player> open(Reader reader);

    void play() { playing_ = true; }
    void pause() { playing_ = false; }
    bool playing() const { return playing_; }
    /// 1 is normal, and a negative speed plays backward.
    void set_speed(double speed) { speed_ = speed; }
    double speed() const { return speed_; }
    /// Keeps the playhead between two times, such as the last five seconds, and moves it to the first.
    void set_range(double from, double to);

    /// Call once for each drawn frame, with the real seconds that have passed.
    void advance(double seconds);
    void seek(double time);
    /// Pauses on the frame that many ticks later, or earlier if negative.
    void step(Tick ticks);

    double time() const { return time_; }
    double start() const { return start_; }
    double end() const { return end_; }
    /// The playhead has gone as far as it can in its direction.
    bool finished() const { return speed_ < 0 ? time_ <= start_ : time_ >= end_; }

    /// The state at the playhead, blended between the frames around it.
    const void* state() const { return blended_.data(); }
    /// Those frames, and how far the playhead is from one to the other. On a frame, both are that one.
    const void* previous() const { return previous_.data(); }
    const void* next() const { return next_.data(); }
    double fraction() const { return fraction_; }
    Tick tick() const { return tick_; }  ///< Of `previous`.

    /// The events of the frames that the last `advance` or `step` reached, in order. None when going
    /// backward.
    const void* events() const { return events_.data(); }
    std::size_t event_count() const { return event_count_; }

    const void* setup() const { return reader_.setup(); }
    const void* roster() { return reader_.roster(tick_); }
    const Info& info() const { return reader_.info(); }
    Reader& reader() { return reader_; }
    const Reader& reader() const { return reader_; }

    /// Why the last move failed, such as a lost connection. The player has then paused where it was.
    const Status& status() const { return status_; }

private:
    explicit Player(Reader reader);

    void move_to(double time, bool forward);
    void rest_on(const Frame& frame);
    void gather_events(Tick after);
    void begin_move();
    bool succeeded(const Result<Frame>& frame);

    Reader reader_;
    Status status_;
    bool playing_ = true;
    double speed_ = 1;
    double start_;
    double end_;
    double time_ = 0;
    double fraction_ = 0;
    Tick tick_ = 0;
    Bytes previous_;
    Bytes next_;
    Bytes blended_;
    Bytes events_;
    std::size_t event_count_ = 0;
};

}  // namespace replay
