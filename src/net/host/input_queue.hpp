#pragma once

#include <array>
#include <optional>

#include "net/wire/datagram.hpp"
#include "net/wire/input_codec.hpp"

namespace recess::net {

/// One player's inputs, waiting on the host for their ticks.
class InputQueue {
public:
    explicit InputQueue(const InputCodec& codec);

    /// `next_tick` is the one that the host plays next. Returns whether there was anything new.
    bool receive(const InputReport& report, int next_tick);
    /// What to play on `tick`: its own input or, failing that, the latest before it. Null before the first.
    const Value* take(int tick);
    /// Forgets the inputs so far, when a bot takes over, so that their absence is not counted as lateness.
    void rest() { standing_tick_.reset(); }

    std::optional<Arrival> take_arrival();
    int late_inputs() const { return late_inputs_; }

private:
    static constexpr int capacity = 256;

    const InputCodec* codec_;
    Values inputs_;  ///< By tick, round and round.
    std::array<int, capacity> ticks_{};
    int newest_ = 0;
    Value reading_;
    Value standing_;
    std::optional<int> standing_tick_;
    std::optional<Arrival> tightest_;
    int late_inputs_ = 0;
};

}  // namespace recess::net
