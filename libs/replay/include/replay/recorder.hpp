#pragma once

#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include <replay/store.hpp>

namespace replay {

/// Feeds one recording to any number of stores. Use it from one thread at a time.
///
/// No failure interrupts the game: the store that failed stops, the others go on, and `status` tells why.
class Recorder {
public:
    /// Starts recording. `setup` is a value of `schemas.setup`, or null for its default.
    Recorder(const Schemas& schemas, const void* setup, const Options& options,
             const std::vector<Store*>& stores);
    Recorder(Recorder&&) = default;
    Recorder& operator=(Recorder&&) = delete;
    ~Recorder();

    /// Adds the next frame; the first is tick 0. The values are copied, and the copies quantised.
    void record(const void* state, const void* events = nullptr, std::size_t event_count = 0);
    /// The same, when the tick rate is 0. Time is kept to the microsecond, and never runs backward.
    void record_at(double time, const void* state, const void* events = nullptr, std::size_t event_count = 0);
    /// Makes `tick` the next one, after joining late or losing frames. It cannot go back.
    void skip_to(Tick tick);

    /// Applies from the next frame on. An unchanged roster is ignored, so this may be called every tick.
    void set_roster(const void* roster);
    /// A later value replaces an earlier one.
    void tag(std::string_view key, std::string_view value);
    /// Marks the frame recorded last.
    void mark(std::string_view name, float weight = 0, int subject = -1);
    void mark(Marker marker);

    Tick next_tick() const { return next_tick_; }
    double time() const { return time_; }  ///< Of the frame recorded last.

    /// The first failure, such as a full disk or a note past the limits. Cheap enough to ask every tick.
    Status status() const;
    /// Ends the recording and waits until it is stored. The destructor does so too, but cannot report.
    Status finish();

private:
    void add_frame(double time, const void* state, const void* events, std::size_t event_count);
    void add_notes(const Notes& notes);
    void fail(Fault fault, std::string message);

    Schemas schemas_;
    double tick_rate_;
    std::size_t most_events_;
    std::vector<std::unique_ptr<Sink>> sinks_;
    Status status_;
    Tick next_tick_ = 0;
    double time_ = 0;
    Bytes roster_;
    std::set<std::string, std::less<>> tag_keys_;
    std::size_t markers_ = 0;
    std::size_t roster_changes_ = 0;
};

}  // namespace replay
