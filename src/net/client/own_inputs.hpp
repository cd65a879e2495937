#pragma once

#include <optional>
#include <vector>

#include "net/wire/datagram.hpp"
#include "net/wire/input_codec.hpp"

namespace recess::net {

/// The inputs that this client has made lately: to predict with, and to send several times over.
class OwnInputs {
public:
    explicit OwnInputs(const Rules& rules);

    /// Rounds `input` as the host will. `clock_offset` is the TickClock's at this moment.
    void add(int tick, const Value& input, double clock_offset);
    /// Null if none was made for that tick.
    const Value* at(int tick) const;
    bool began_by(int tick) const { return first_ && *first_ <= tick; }
    /// The clock offset with which the input would have arrived just in time.
    std::optional<double> offset_for(const Arrival& arrival) const;

    /// Puts those not yet sent in `report`, and a few before them. Its bytes last until the next call.
    void fill(const InputCodec& codec, std::size_t room, InputReport& report);

private:
    struct Entry {
        int tick = -1;
        Value input;
        double clock_offset = 0;
    };

    const Entry* find(int tick) const;

    schema::Schema schema_;
    std::vector<Entry> entries_;  ///< By tick, round and round.
    std::optional<int> first_;
    int newest_ = 0;
    int sent_ = 0;
    Buffer packed_;
};

}  // namespace recess::net
