#pragma once

// Where a replay lives. Games use a Store only by handing it to a Recorder, Reader or Player; the rest of
// this file is for those who write a new kind. To keep the file format somewhere new, derive from ByteStore
// instead.

#include <memory>
#include <string>
#include <vector>

#include <replay/types.hpp>

namespace replay {

/// All that is known when a recording starts.
struct Header {
    std::string game;
    double tick_rate = 0;
    Schemas schemas;
    Bytes setup;  ///< A value of `schemas.setup`.
};

struct RosterChange {
    Tick tick = 0;  ///< The first frame to which it applies.
    Bytes packed;   ///< In the file format's encoding of a value.
};

/// What is recorded beside the frames.
struct Notes {
    Tags tags;
    std::vector<Marker> markers;
    std::vector<RosterChange> rosters;

    bool empty() const { return tags.empty() && markers.empty() && rosters.empty(); }
    /// Later tags replace earlier ones of the same key.
    void add(const Notes& later);
};

/// Where a Block lies in time.
struct Extent {
    Tick first_tick = 0;
    Tick frames = 0;
    double start = 0;
    double end = 0;

    Tick last_tick() const { return first_tick + frames - 1; }
    bool operator==(const Extent&) const = default;
};

/// The frames of consecutive ticks, laid out as their schemas say.
struct Block {
    Tick first_tick = 0;
    std::vector<double> times;
    Bytes states;
    Bytes events;
    std::vector<std::size_t> event_ends;  ///< For each frame, how many events it and those before it hold.

    std::size_t size() const { return times.size(); }
    bool empty() const { return times.empty(); }
    std::size_t event_count() const { return empty() ? 0 : event_ends.back(); }
    Extent extent() const { return {first_tick, static_cast<Tick>(size()), times.front(), times.back()}; }
    bool continues_with(const Frame& frame) const {
        return empty() || frame.tick == extent().last_tick() + 1;
    }

    /// Keeps a quantised copy.
    void append(const Schemas& schemas, const Frame& frame);
    Frame frame(const Schemas& schemas, std::size_t index) const;
};

/// A recording in progress. Its calls come from the game's thread, so they must not wait for a device.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void add(const Frame& frame) = 0;
    virtual void add(const Notes& notes) = 0;
    /// Waits until all is stored. Called once, last.
    virtual void finish() = 0;
    /// After a failure a sink ignores what it is given.
    virtual Status status() const = 0;
};

/// All of a replay but its frames.
struct Contents {
    Header header;
    Notes notes;
    std::vector<Extent> blocks;  ///< In order of time.
    std::vector<Damage> damage;  ///< What came to light while opening.
    bool complete = false;

    Info info() const;
};

/// An open replay, which does not change.
class Source {
public:
    virtual ~Source() = default;
    virtual const Contents& contents() const = 0;
    /// The frames of `contents().blocks[index]`.
    virtual Result<std::shared_ptr<const Block>> load(std::size_t index) = 0;
    /// Where that block is stored, for reports of damage.
    virtual std::uint64_t offset_of(std::size_t /*index*/) const { return 0; }
    /// Tests every checksum.
    virtual Result<std::vector<Damage>> check() { return std::vector<Damage>{}; }
};

/// The sinks and sources of a store may outlive it.
class Store {
public:
    virtual ~Store() = default;
    /// For messages: a path or a URL.
    virtual std::string name() const = 0;
    /// Starts a recording in place of whatever the store held.
    virtual Result<std::unique_ptr<Sink>> create(const Header& header) = 0;
    virtual Result<std::unique_ptr<Source>> open() const = 0;
    /// Reads neither schemas nor frames, so it suits a list of many replays.
    virtual Result<Info> info() const = 0;
};

}  // namespace replay
