#pragma once

#include <replay/byte_store.hpp>

#include "format/index.hpp"

namespace replay::format {

/// What a file holds after its schemas.
struct Survey {
    Index index;
    std::vector<Damage> damage;
    bool complete = false;
};

enum class ScanDepth : std::uint8_t { heads, every_byte };

/// Walks the records from `offset` on, and finds its way past damage. Fails only if the source cannot be
/// read.
Result<Survey> scan(ByteSource& source, std::uint64_t offset, double tick_rate, ScanDepth depth);

}  // namespace replay::format
