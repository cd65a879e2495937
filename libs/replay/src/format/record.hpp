#pragma once

// A file is a preamble and then records, each a checksummed head and a payload.

#include <array>
#include <optional>

#include <replay/byte_store.hpp>

#include "format/wire.hpp"

namespace replay::format {

inline constexpr std::size_t preamble_size = 16;
inline constexpr std::size_t head_size = 40;
inline constexpr std::size_t end_record_size = head_size + sizeof(std::uint64_t);

enum class RecordKind : char {
    header = 'H',
    schemas = 'S',
    notes = 'N',
    chunk = 'C',
    index = 'I',
    end = 'E'
};

struct Head {
    RecordKind kind = RecordKind::header;
    std::uint32_t payload_size = 0;
    Extent extent;  ///< Of a chunk; otherwise zeros.
    std::uint32_t payload_checksum = 0;

    std::uint64_t record_size() const { return head_size + std::uint64_t{payload_size}; }
};

struct Record {
    Head head;
    Bytes payload;
};

void write_preamble(Bytes& out);
Status check_preamble(ByteSource& source);

Status write_record(RecordKind kind, const Extent& extent, ByteView payload, Bytes& out);
/// Empty unless `bytes` start with a head whose checksum is right.
std::optional<Head> parse_head(ByteView bytes);
/// Fails with `cut_short` unless all of the record is there.
Result<Head> read_head(ByteSource& source, std::uint64_t offset);
Result<Bytes> read_payload(ByteSource& source, std::uint64_t offset, const Head& head);
Result<Record> read_record(ByteSource& source, std::uint64_t offset, RecordKind kind);

/// Writes `plain` through zstd, or as it is if that is shorter.
Status write_packed(ByteView plain, Bytes& out);
Bytes read_packed(Input& input);
/// Of a payload that is one packed section.
Result<Bytes> unpack(ByteView payload);

}  // namespace replay::format
