#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "net/wire/datagram.hpp"
#include "net/wire/input_codec.hpp"

namespace recess::net {

/// A client's copy of the host's match: it collects the host's ticks in any order, and plays them in order.
class Confirmer {
public:
    Confirmer(const Rules& rules, Value setup, const Roster& roster);

    const Rules& rules() const { return *rules_; }
    const Value& setup() const { return setup_; }
    const InputCodec& codec() const { return codec_; }

    /// Goes on from the state that follows a Snapshot. Throws BadHost, and changes nothing, if it is not
    /// safe.
    void restore(int tick, Bytes packed);
    void receive(const TickReport& report);
    void schedule(int tick, const Roster& roster);

    /// Plays the next tick. Returns false if that has not come. Throws BadHost if it is malformed.
    bool step();

    int tick() const { return tick_; }
    const Value& state() const { return state_; }
    const Values& inputs() const { return inputs_; }
    const Values& events() const { return events_; }
    const Roster& roster() const { return roster_; }

    bool has_state() const { return has_state_; }
    /// The first tick whose hash differed from the host's, until the next `restore`.
    std::optional<int> desynced_at() const { return desynced_at_; }
    /// Every tick up to `playable` has come, and none after `newest`.
    int playable() const { return playable_; }
    int newest() const { return newest_; }
    /// How many in a row are missing after `playable`.
    int gap() const;

private:
    struct Slot {
        int tick = 0;
        Buffer packed;
        std::optional<std::uint32_t> hash;
    };

    bool holds(int tick) const { return slots_[tick % remembered_ticks].tick == tick; }
    void store(const TickRun& run);
    void find_playable();

    const Rules* rules_;
    Value setup_;
    InputCodec codec_;
    std::vector<Slot> slots_;
    int newest_ = 0;
    int playable_ = 0;

    int tick_ = 0;
    Value state_;
    Values inputs_;
    Values events_;
    Roster roster_;
    std::deque<std::pair<int, Roster>> coming_rosters_;
    bool has_state_ = false;
    std::optional<int> desynced_at_;
};

}  // namespace recess::net
