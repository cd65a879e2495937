#include "format/record.hpp"

#include <algorithm>

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <replay/limits.hpp>

namespace replay::format {
namespace {

/// As in PNG, the first byte is not ASCII and the last is a line feed, so a transfer as text shows at once.
constexpr std::string_view signature = "\x89REPLAY\n";
constexpr std::string_view head_mark = "\xA7RP";

constexpr int zstd_level = 12;
/// Below this, zstd's own framing outweighs what it saves.
constexpr std::size_t least_worth_packing = 128;

ByteView bytes_in(std::string_view text) {
    return std::as_bytes(std::span(text));
}

std::uint32_t checksum(ByteView bytes) {
    return XXH32(bytes.data(), bytes.size(), 0);
}

/// Whether the last four bytes are the checksum of the others.
bool ends_with_checksum(ByteView bytes) {
    return Input(bytes.last(4)).fixed<std::uint32_t>() == checksum(bytes.first(bytes.size() - 4));
}

Error record_too_large(std::uint64_t size) {
    return {Fault::past_limits, "a record of " + std::to_string(size) + " bytes is past the limit of " +
                                    std::to_string(limits::record_bytes)};
}

Error ends_early() {
    return {Fault::cut_short, "the recording was cut short"};
}

}  // namespace

void write_preamble(Bytes& out) {
    Output output(out);
    output.raw(bytes_in(signature));
    output.fixed(format_version);
    output.fixed(checksum(ByteView(out).last(preamble_size - 4)));
}

Status check_preamble(ByteSource& source) {
    if (source.size() == 0) return Error{Fault::not_a_replay, "it is empty, so it is not a replay"};
    Bytes bytes(static_cast<std::size_t>(std::min<std::uint64_t>(source.size(), preamble_size)));
    if (Status read = source.read(0, bytes); !read) return read;
    const std::size_t shown = std::min(bytes.size(), signature.size());
    if (!std::ranges::equal(ByteView(bytes).first(shown), bytes_in(signature).first(shown))) {
        return Error{Fault::not_a_replay, "it is not a replay"};
    }
    if (bytes.size() < preamble_size) return ends_early();
    const auto version = Input(ByteView(bytes).subspan(signature.size())).fixed<std::uint32_t>();
    if (!ends_with_checksum(bytes) || version == 0)
        return Error{Fault::damaged, "the format's version is damaged"};
    if (version > format_version) {
        return Error{Fault::newer_format, "it is in replay format " + std::to_string(version) +
                                              " and this program reads up to format " +
                                              std::to_string(format_version) + "; update the program"};
    }
    return {};
}

Status write_record(RecordKind kind, const Extent& extent, ByteView payload, Bytes& out) {
    if (payload.size() > limits::record_bytes) return record_too_large(payload.size());
    Output output(out);
    output.raw(bytes_in(head_mark));
    output.fixed(kind);
    output.fixed(static_cast<std::uint32_t>(payload.size()));
    output.fixed(static_cast<std::uint32_t>(extent.first_tick));
    output.fixed(static_cast<std::uint32_t>(extent.frames));
    output.fixed(extent.start);
    output.fixed(extent.end);
    output.fixed(checksum(payload));
    output.fixed(checksum(ByteView(out).last(head_size - 4)));
    output.raw(payload);
    return {};
}

std::optional<Head> parse_head(ByteView bytes) {
    if (bytes.size() < head_size || !std::ranges::equal(bytes.first(head_mark.size()), bytes_in(head_mark)))
        return {};
    if (!ends_with_checksum(bytes.first(head_size))) return {};
    Input input(bytes.subspan(head_mark.size()));
    Head head;
    head.kind = input.fixed<RecordKind>();
    head.payload_size = input.fixed<std::uint32_t>();
    head.extent.first_tick = input.fixed<std::uint32_t>();
    head.extent.frames = input.fixed<std::uint32_t>();
    head.extent.start = input.fixed<double>();
    head.extent.end = input.fixed<double>();
    head.payload_checksum = input.fixed<std::uint32_t>();
    return head;
}

Result<Head> read_head(ByteSource& source, std::uint64_t offset) {
    if (offset > source.size() || source.size() - offset < head_size) return ends_early();
    std::array<std::byte, head_size> bytes{};
    if (Status read = source.read(offset, bytes); !read) return read.error();
    const std::optional<Head> head = parse_head(bytes);
    if (!head) return Error{Fault::damaged, "a record's head is damaged"};
    if (head->payload_size > limits::record_bytes) return record_too_large(head->payload_size);
    if (source.size() - offset < head->record_size()) return ends_early();
    return *head;
}

Result<Bytes> read_payload(ByteSource& source, std::uint64_t offset, const Head& head) {
    Bytes payload(head.payload_size);
    if (Status read = source.read(offset + head_size, payload); !read) return read.error();
    if (checksum(payload) != head.payload_checksum)
        return Error{Fault::damaged, "a record's checksum is wrong"};
    return payload;
}

Result<Record> read_record(ByteSource& source, std::uint64_t offset, RecordKind kind) {
    const Result<Head> head = read_head(source, offset);
    if (!head) return head.error();
    if (head->kind != kind) return Error{Fault::damaged, "a record is out of place"};
    Result<Bytes> payload = read_payload(source, offset, *head);
    if (!payload) return payload.error();
    return Record{*head, std::move(*payload)};
}

Status write_packed(ByteView plain, Bytes& out) {
    if (plain.size() > limits::record_bytes) return record_too_large(plain.size());
    Bytes packed;
    if (plain.size() >= least_worth_packing) {
        packed.resize(plain.size() - 1);  // zstd fails if it cannot fit, which is how it tells of no gain.
        const std::size_t size =
            ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), zstd_level);
        packed.resize(ZSTD_isError(size) != 0 ? 0 : size);
    }
    Output output(out);
    output.varint(plain.size());
    output.sized(packed.empty() ? plain : packed);
    return {};
}

Bytes read_packed(Input& input) {
    const std::size_t size = input.count(limits::record_bytes, "bytes unpacked");
    const ByteView stored = input.sized(size);
    if (stored.size() == size) return {stored.begin(), stored.end()};
    input.require(ZSTD_getFrameContentSize(stored.data(), stored.size()) == size);
    if (!input.ok()) return {};
    Bytes plain(size);
    input.require(ZSTD_decompress(plain.data(), size, stored.data(), stored.size()) == size);
    return input.ok() ? plain : Bytes{};
}

Result<Bytes> unpack(ByteView payload) {
    Input input(payload);
    Bytes plain = read_packed(input);
    if (Status status = input.finish(); !status) return status.error();
    return plain;
}

}  // namespace replay::format
