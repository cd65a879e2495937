#include "format/chunk.hpp"

#include <algorithm>

#include <replay/limits.hpp>

#include "clock.hpp"
#include "codec/table_codec.hpp"
#include "format/record.hpp"
#include "format/values.hpp"

namespace replay::format {

ChunkCodec::ChunkCodec(Schemas schemas, double tick_rate)
    : schemas_(std::move(schemas)),
      tick_rate_(tick_rate),
      state_cells_(count_cells(schemas_.state.root())),
      event_cells_(count_cells(schemas_.event.root())),
      columns_(codec::list_columns(schemas_.state.root())) {}

Result<Bytes> ChunkCodec::encode(const Block& block) const {
    Bytes payload;
    if (Status status = write_packed(encode_events(block), payload); !status) return status.error();
    codec::Table table(columns_.size(), block.size());
    if (tick_rate_ == 0)
        std::ranges::transform(block.times, table[codec::clock_column].begin(), to_microseconds);
    codec::gather(columns_, block.states.data(), schemas_.state.size(), table);
    codec::encode_table(columns_, tick_rate_, table, payload);
    return payload;
}

Result<Block> ChunkCodec::decode(const Extent& extent, ByteView payload) const {
    const auto frames = static_cast<std::size_t>(extent.frames);
    if (cells(frames, 0) > limits::chunk_cells)
        return Error{Fault::past_limits, "a chunk has too many cells"};
    Block block{.first_tick = extent.first_tick, .times = std::vector<double>(frames)};
    Input input(payload);
    if (Status status = decode_events(read_packed(input), block); !status) return status.error();

    codec::Table table(columns_.size(), frames);
    input.require(input.ok() &&
                  codec::decode_table(columns_, tick_rate_, input.raw(input.rest().size()), table));
    for (std::size_t i = 0; i < frames; ++i) {
        block.times[i] = tick_rate_ == 0 ? from_microseconds(table[codec::clock_column][i])
                                         : time_of(extent.first_tick + static_cast<Tick>(i), tick_rate_);
    }
    input.require(block.extent() == extent && std::ranges::is_sorted(block.times));
    if (Status status = input.finish(); !status) return status.error();
    block.states.resize(frames * schemas_.state.size());
    codec::scatter(columns_, table, schemas_.state.size(), block.states.data());
    return block;
}

Bytes ChunkCodec::encode_events(const Block& block) const {
    Bytes plain;
    Output output(plain);
    std::size_t last_frame = 0;
    for (std::size_t i = 0; i < block.size(); ++i) {
        const Frame frame = block.frame(schemas_, i);
        for (std::size_t event = 0; event < frame.event_count; ++event) {
            output.varint(i - std::exchange(last_frame, i));
            write_value(schemas_.event.root(), schemas_.event.root().in(frame.events, event), output);
        }
    }
    return plain;
}

Status ChunkCodec::decode_events(ByteView plain, Block& block) const {
    const schema::Node& root = schemas_.event.root();
    Input input(plain);
    std::size_t count = 0;
    while (!input.rest().empty()) {
        // Every frame before this event's own has had all of its events.
        const std::size_t frames_left = block.size() - 1 - block.event_ends.size();
        block.event_ends.resize(
            block.event_ends.size() + input.count(frames_left, "frames to the next event"), count);
        if (cells(block.size(), count + 1) > limits::chunk_cells)
            return Error{Fault::past_limits, "a chunk has too many events"};
        block.events.resize((count + 1) * root.size);
        read_value(root, input, root.in(block.events.data(), count++));
    }
    block.event_ends.resize(block.size(), count);
    return input.finish();
}

}  // namespace replay::format
