#pragma once

// Single values, field by field: setups, rosters and events.

#include <optional>

#include "format/wire.hpp"

namespace replay::format {

/// `at` holds a quantised value.
void write_value(const schema::Node& node, const void* at, Output& output);
/// `at` starts as zeros or as the default.
void read_value(const schema::Node& node, Input& input, void* at);

Bytes pack_value(const schema::Schema& schema, const void* value);
std::optional<Bytes> unpack_value(const schema::Schema& schema, ByteView packed);

}  // namespace replay::format
