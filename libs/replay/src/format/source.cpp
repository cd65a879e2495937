// Opening a ByteStore.

#include <replay/byte_store.hpp>
#include <replay/limits.hpp>
#include <replay/unpacked_size.hpp>

#include "format/chunk.hpp"
#include "format/header.hpp"
#include "format/record.hpp"
#include "format/scan.hpp"
#include "messages.hpp"

namespace replay {
namespace format {
namespace {

enum class Need : std::uint8_t { info, frames };

struct OpenFile {
    std::unique_ptr<ByteSource> bytes;
    std::uint64_t body = 0;  ///< The offset of the first record after the schemas.
    Contents contents;
    std::vector<Place> places;
};

Status read_start(OpenFile& file, Need need) {
    ByteSource& bytes = *file.bytes;
    if (Status status = check_preamble(bytes); !status) return status;
    const Result<Record> first = read_record(bytes, preamble_size, RecordKind::header);
    if (!first) return first.error();
    if (Status status = read_header(first->payload, file.contents.header); !status) return status;

    const std::uint64_t offset = preamble_size + first->head.record_size();
    const Result<Head> head = read_head(bytes, offset);
    if (!head) return head.error();
    if (head->kind != RecordKind::schemas) return Error{Fault::damaged, "the schemas are missing"};
    file.body = offset + head->record_size();
    if (need == Need::info) return {};
    const Result<Bytes> payload = read_payload(bytes, offset, *head);
    return payload ? read_schemas(*payload, file.contents.header) : payload.error();
}

/// Follows the end record of a finished file to its index.
Result<Index> find_index(OpenFile& file) {
    ByteSource& bytes = *file.bytes;
    const Result<Record> end = read_record(bytes, bytes.size() - end_record_size, RecordKind::end);
    if (!end) return end.error();
    const Result<Record> index =
        read_record(bytes, Input(end->payload).fixed<std::uint64_t>(), RecordKind::index);
    if (!index) return index.error();
    return read_index(index->payload, file.contents.header.tick_rate);
}

Result<Survey> survey(OpenFile& file) {
    Result<Index> index = find_index(file);
    if (index) return Survey{.index = std::move(*index), .complete = true};
    if (index.error().fault == Fault::io || index.error().fault == Fault::past_limits) return index.error();
    return scan(*file.bytes, file.body, file.contents.header.tick_rate, ScanDepth::heads);
}

Result<OpenFile> open_file(const ByteStore& store, Need need) {
    Result<std::unique_ptr<ByteSource>> bytes = store.open_bytes();
    if (!bytes) return about(store.name(), bytes.error());
    OpenFile file{std::move(*bytes)};
    if (const Status status = read_start(file, need); !status) {
        Error error = status.error();
        if (error.fault == Fault::damaged)
            error.message += " in the header, which affects all of it, from 0 s to the end";
        if (error.fault == Fault::cut_short) error.message += " at 0 s, before its first frame";
        return about(store.name(), error);
    }
    Result<Survey> found = survey(file);
    if (!found) return about(store.name(), found.error());
    file.contents.notes = std::move(found->index.notes);
    file.contents.blocks = std::move(found->index.extents);
    file.contents.damage = std::move(found->damage);
    file.contents.complete = found->complete;
    file.places = std::move(found->index.places);
    return file;
}

class ChunkSource final : public Source {
public:
    explicit ChunkSource(OpenFile file)
        : file_(std::move(file)), codec_(file_.contents.header.schemas, file_.contents.header.tick_rate) {}

    const Contents& contents() const override { return file_.contents; }
    std::uint64_t offset_of(std::size_t index) const override { return file_.places[index].offset; }

    Result<std::shared_ptr<const Block>> load(std::size_t index) override {
        const Extent& extent = file_.contents.blocks[index];
        const Result<Record> record = read_record(*file_.bytes, offset_of(index), RecordKind::chunk);
        if (!record) return record.error();
        if (record->head.extent != extent || record->head.record_size() != file_.places[index].size) {
            return Error{Fault::damaged, "a chunk is not the one that the index lists"};
        }
        Result<Block> block = codec_.decode(extent, record->payload);
        if (!block) return block.error();
        return std::make_shared<const Block>(std::move(*block));
    }

    Result<std::vector<Damage>> check() override {
        Result<Survey> found =
            scan(*file_.bytes, file_.body, file_.contents.header.tick_rate, ScanDepth::every_byte);
        if (!found) return found.error();
        return std::move(found->damage);
    }

private:
    OpenFile file_;
    ChunkCodec codec_;
};

Result<std::uint64_t> add_up_packed(ByteSource& bytes) {
    if (const Status status = check_preamble(bytes); !status) return status.error();
    std::uint64_t total = 0;
    for (std::uint64_t offset = preamble_size; offset < bytes.size();) {
        const Result<Head> head = read_head(bytes, offset);
        if (!head) return head.error();
        const Result<Bytes> payload = read_payload(bytes, offset, *head);
        if (!payload) return payload.error();
        const bool starts_packed = head->kind != RecordKind::header && head->kind != RecordKind::end;
        if (starts_packed) total += std::min<std::uint64_t>(Input(*payload).varint(), limits::record_bytes);
        offset += head->record_size();
    }
    return total;
}

}  // namespace
}  // namespace format

Result<std::unique_ptr<Source>> ByteStore::open_source() const {
    Result<format::OpenFile> file = format::open_file(*this, format::Need::frames);
    if (!file) return file.error();
    return {std::make_unique<format::ChunkSource>(std::move(*file))};
}

Result<Info> ByteStore::read_info() const {
    const Result<format::OpenFile> file = format::open_file(*this, format::Need::info);
    if (!file) return file.error();
    return file->contents.info();
}

Result<std::uint64_t> unpacked_size(const ByteStore& store) {
    const Result<std::unique_ptr<ByteSource>> bytes = store.open_bytes();
    if (!bytes) return about(store.name(), bytes.error());
    const Result<std::uint64_t> total = format::add_up_packed(**bytes);
    if (!total) return about(store.name(), total.error());
    return *total;
}

}  // namespace replay
