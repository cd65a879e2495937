#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "net/wire/datagram.hpp"
#include "net/wire/input_codec.hpp"

namespace recess::net {

/// The inputs of a match's last `remembered_ticks`, each tick packed once for all who follow it.
class TickLog {
public:
    /// `opening` are the inputs that the first tick's are a change from.
    TickLog(const InputCodec& codec, Values opening);

    void append(const Values& inputs);

    int newest() const { return newest_; }
    int oldest() const { return std::max(newest_ - remembered_ticks + 1, 1); }
    Bytes at(int tick) const { return packed_[tick % remembered_ticks]; }

private:
    const InputCodec* codec_;
    std::vector<Buffer> packed_;
    Values inputs_;
    int newest_ = 0;
};

/// Chooses which ticks go in each datagram to one client: the newest few, several times over, and those that
/// it says it lacks.
class TickFeed {
public:
    /// For a client that has just been sent the state after `tick`.
    explicit TickFeed(int tick) : sent_(tick), need_(tick + 1), gap_end_(need_) {}

    void acknowledge(const InputReport& report);
    /// The first tick that the client is not known to have.
    int need() const { return need_; }
    int unsent(const TickLog& log) const { return log.newest() - sent_; }

    /// Each takes what it uses out of `room`, in bytes.
    TickRun recent(const TickLog& log, std::size_t& room);
    std::optional<TickRun> repair(const TickLog& log, std::size_t& room, double now_s, double rtt_s);

private:
    int sent_;
    int need_;
    int gap_end_;
    int repaired_to_ = 0;
    double repair_again_s_ = 0;
};

}  // namespace recess::net
