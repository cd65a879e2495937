#pragma once

#include <cstdint>

#include <replay/byte_store.hpp>

namespace replay {

/// How many bytes the compressed parts of a replay claim to hold, found without unpacking any. The library's
/// limits bound each record, and a server that takes replays from strangers can bound the whole with this.
/// Fails unless the replay is nothing but sound records, end to end.
Result<std::uint64_t> unpacked_size(const ByteStore& store);

}  // namespace replay
