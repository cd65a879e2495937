#pragma once

#include <vector>

#include "core/rules.hpp"
#include "net/wire/bits.hpp"
#include "net/wire/scalars.hpp"

namespace recess::net {

/// Writes an Input as its change from the one before: how many fields there are up to the last that changed,
/// and then the difference of each of those. An unchanged Input is one bit, so a game lists its busiest
/// fields first.
class InputCodec {
public:
    /// Throws an Error if a tick's inputs could be too large for a datagram.
    explicit InputCodec(const Rules& rules);

    /// The game's `Input{}`, which the first of a run is a change from.
    const Value& neutral() const { return neutral_; }

    /// Both must be quantised.
    void write(const void* before, const void* input, BitWriter& out) const;
    /// Turns `input` into the next one, clamped to its schema whatever was read.
    void read(BitReader& in, void* input) const;

private:
    schema::Schema schema_;
    std::vector<ScalarField> fields_;
    Value neutral_;
};

}  // namespace recess::net
