#pragma once

// Notes records, and the index that repeats them at the end of a finished file with the place of every chunk.

#include <replay/store.hpp>

#include "format/wire.hpp"

namespace replay::format {

struct Place {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;  ///< Of the whole record.
};

struct Index {
    Notes notes;
    std::vector<Extent> extents;
    std::vector<Place> places;  ///< One for each extent.

    /// Whether a chunk is within the limits, agrees with the tick rate and comes after all that are here.
    bool admits(const Extent& extent, double tick_rate) const;
    void add(const Extent& extent, const Place& place);
};

Status write_notes_record(const Notes& notes, Bytes& out);
/// Adds a notes record's payload to `notes`, or nothing if it fails.
Status read_notes(ByteView payload, Notes& notes);

/// Appends the index record, which will lie at `offset`, and the end record that points to it.
Status write_ending(const Index& index, double tick_rate, std::uint64_t offset, Bytes& out);
Result<Index> read_index(ByteView payload, double tick_rate);

}  // namespace replay::format
