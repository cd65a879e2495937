#pragma once

// Any described value as bits: messages, setups and states all travel this way.

#include <schema/schema.hpp>

#include "net/wire/bits.hpp"

namespace recess::net {

/// Numbers are clamped to their ranges, and must already be rounded to their precisions.
void pack(const schema::Schema& schema, const void* value, BitWriter& out);

/// Returns false, and fails the reader, unless what it read is valid. Control characters in text become '?'.
bool unpack(const schema::Schema& schema, BitReader& in, void* value);

}  // namespace recess::net
