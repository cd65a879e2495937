#pragma once

#include <replay/store.hpp>

#include "codec/columns.hpp"
#include "format/wire.hpp"

namespace replay::format {

/// Turns a block of frames into a chunk's payload and back. A chunk needs no other.
class ChunkCodec {
public:
    ChunkCodec(Schemas schemas, double tick_rate);

    std::size_t cells(std::size_t frames, std::size_t events) const {
        return frames * state_cells_ + events * event_cells_;
    }

    Result<Bytes> encode(const Block& block) const;
    /// For schemas that were read from a file.
    Result<Block> decode(const Extent& extent, ByteView payload) const;

private:
    Bytes encode_events(const Block& block) const;
    Status decode_events(ByteView plain, Block& block) const;

    Schemas schemas_;
    double tick_rate_;
    std::size_t state_cells_;
    std::size_t event_cells_;
    std::vector<codec::Column> columns_;
};

}  // namespace replay::format
