#include "format/index.hpp"

#include <cmath>

#include <replay/limits.hpp>

#include "clock.hpp"
#include "format/record.hpp"

namespace replay::format {
namespace {

void write_notes(const Notes& notes, Output& output) {
    output.varint(notes.tags.size());
    for (const auto& [key, value] : notes.tags) {
        output.string(key);
        output.string(value);
    }
    output.varint(notes.markers.size());
    for (const Marker& marker : notes.markers) {
        output.string(marker.name);
        output.fixed(marker.time);
        output.fixed(marker.weight);
        output.signed_varint(marker.subject);
    }
    output.varint(notes.rosters.size());
    for (const RosterChange& change : notes.rosters) {
        output.varint(static_cast<std::uint64_t>(change.tick));
        output.sized(change.packed);
    }
}

/// The limits hold for a replay as a whole, so the notes that came `earlier` count toward them.
Notes parse_notes(Input& input, const Notes& earlier) {
    Notes notes;
    std::size_t keys = earlier.tags.size();
    for (std::size_t left = input.count(limits::tags, "tags"); left > 0 && input.ok(); --left) {
        const std::string key = input.string(limits::name_bytes);
        notes.tags[key] = input.string(limits::tag_value_bytes);
        if (!earlier.tags.contains(key)) input.require(++keys <= limits::tags);
    }
    for (std::size_t left = input.count(limits::markers - earlier.markers.size(), "markers");
         left > 0 && input.ok(); --left) {
        Marker& marker = notes.markers.emplace_back();
        marker.name = input.string(limits::name_bytes);
        marker.time = input.fixed<double>();
        marker.weight = input.fixed<float>();
        marker.subject = static_cast<int>(input.signed_varint());
        input.require(std::isfinite(marker.time) && std::isfinite(marker.weight));
    }
    Tick latest = earlier.rosters.empty() ? 0 : earlier.rosters.back().tick;
    for (std::size_t left = input.count(limits::roster_changes - earlier.rosters.size(), "rosters");
         left > 0 && input.ok(); --left) {
        const auto tick = static_cast<Tick>(input.count(limits::last_tick, "ticks"));
        const ByteView packed = input.sized(limits::record_bytes);
        input.require(tick >= std::exchange(latest, tick));
        notes.rosters.push_back({tick, {packed.begin(), packed.end()}});
    }
    return notes;
}

Status write_packed_record(RecordKind kind, ByteView plain, Bytes& out) {
    Bytes payload;
    if (Status status = write_packed(plain, payload); !status) return status;
    return write_record(kind, {}, payload, out);
}

}  // namespace

bool Index::admits(const Extent& extent, double tick_rate) const {
    if (extents.size() == limits::chunks) return false;
    if (extent.frames < 1 || extent.frames > Tick{limits::chunk_frames} ||
        extent.last_tick() > limits::last_tick)
        return false;
    if (!extents.empty() &&
        (extent.first_tick <= extents.back().last_tick() || extent.start < extents.back().end))
        return false;
    if (tick_rate == 0)
        return 0 <= extent.start && extent.start <= extent.end && extent.end <= limits::latest_time_s;
    return extent.start == time_of(extent.first_tick, tick_rate) &&
           extent.end == time_of(extent.last_tick(), tick_rate);
}

void Index::add(const Extent& extent, const Place& place) {
    extents.push_back(extent);
    places.push_back(place);
}

Status write_notes_record(const Notes& notes, Bytes& out) {
    Bytes plain;
    Output output(plain);
    write_notes(notes, output);
    return write_packed_record(RecordKind::notes, plain, out);
}

Status read_notes(ByteView payload, Notes& notes) {
    const Result<Bytes> plain = unpack(payload);
    if (!plain) return plain.error();
    Input input(*plain);
    const Notes more = parse_notes(input, notes);
    Status status = input.finish();
    if (status) notes.add(more);
    return status;
}

Status write_ending(const Index& index, double tick_rate, std::uint64_t offset, Bytes& out) {
    Bytes plain;
    Output output(plain);
    write_notes(index.notes, output);
    output.varint(index.extents.size());
    std::uint64_t next_offset = 0;
    Tick next_tick = 0;
    for (std::size_t i = 0; i < index.extents.size(); ++i) {
        const Extent& extent = index.extents[i];
        const Place& place = index.places[i];
        output.varint(place.offset - std::exchange(next_offset, place.offset + place.size));
        output.varint(place.size);
        output.varint(
            static_cast<std::uint64_t>(extent.first_tick - std::exchange(next_tick, extent.last_tick() + 1)));
        output.varint(static_cast<std::uint64_t>(extent.frames));
        if (tick_rate == 0) {
            output.fixed(extent.start);
            output.fixed(extent.end);
        }
    }
    if (Status status = write_packed_record(RecordKind::index, plain, out); !status) return status;
    return write_record(RecordKind::end, {}, std::as_bytes(std::span(&offset, 1)), out);
}

Result<Index> read_index(ByteView payload, double tick_rate) {
    const Result<Bytes> plain = unpack(payload);
    if (!plain) return plain.error();
    Input input(*plain);
    Index index{.notes = parse_notes(input, {})};
    std::uint64_t next_offset = 0;
    Tick next_tick = 0;
    for (std::size_t left = input.count(limits::chunks, "chunks"); left > 0 && input.ok(); --left) {
        Place place;
        place.offset = next_offset + input.varint();
        place.size = input.count(head_size + limits::record_bytes, "bytes in a chunk");
        Extent extent;
        extent.first_tick = next_tick + static_cast<Tick>(input.count(limits::last_tick, "ticks"));
        extent.frames = static_cast<Tick>(input.count(limits::chunk_frames, "frames in a chunk"));
        extent.start = tick_rate == 0 ? input.fixed<double>() : time_of(extent.first_tick, tick_rate);
        extent.end = tick_rate == 0 ? input.fixed<double>() : time_of(extent.last_tick(), tick_rate);
        input.require(place.offset >= next_offset && place.size >= head_size &&
                      index.admits(extent, tick_rate));
        index.add(extent, place);
        next_offset = place.offset + place.size;
        next_tick = extent.last_tick() + 1;
    }
    if (Status status = input.finish(); !status) return status.error();
    return index;
}

}  // namespace replay::format
