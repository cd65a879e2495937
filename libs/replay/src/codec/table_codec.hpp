#pragma once

#include <replay/types.hpp>

#include "codec/columns.hpp"

namespace replay::codec {

/// Appends the table to `out`. It leaves `table` as it is.
void encode_table(std::span<const Column> columns, double tick_rate, Table& table, Bytes& out);
/// Fills `table`, which has the right size. False if the bytes are not such a table.
bool decode_table(std::span<const Column> columns, double tick_rate, std::span<const std::byte> bytes,
                  Table& table);

}  // namespace replay::codec
