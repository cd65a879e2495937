#include "net/wire/datagram.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace recess::net {
namespace {

constexpr int tick_bits = 24;
constexpr int most_counted = last_tick;

// The layout is written once, in `transfer`, for both directions: these overloads either write a field or
// read it.

void fixed(BitWriter& out, const auto& field, int bits) {
    out.bits(static_cast<std::uint64_t>(field), bits);
}
template <class T>
void fixed(BitReader& in, T& field, int bits) {
    field = static_cast<T>(in.bits(bits));
}

void counted(BitWriter& out, const auto& field, int /*max*/) {
    out.number(static_cast<std::uint32_t>(field));
}
template <class T>
void counted(BitReader& in, T& field, int max) {
    const std::uint32_t value = in.number();
    if (in.require(value <= static_cast<std::uint32_t>(max))) field = static_cast<T>(value);
}

void offset(BitWriter& out, const int& field, int base) {
    out.signed_number(field - base);
}
void offset(BitReader& in, int& field, int base) {
    const std::int32_t change = in.signed_number();
    if (in.require(change >= -most_counted && change <= most_counted)) field = base + change;
}

void blob(BitWriter& out, const Bytes& field, std::size_t max) {
    out.blob(field, max);
}
void blob(BitReader& in, Bytes& field, std::size_t max) {
    field = in.blob(max);
}

void maybe(BitWriter& out, const auto& field, auto transfer_value) {
    out.bits(field.has_value(), 1);
    if (field) transfer_value(*field);
}
template <class T>
void maybe(BitReader& in, std::optional<T>& field, auto transfer_value) {
    if (in.bits(1) != 0) transfer_value(field.emplace(T{}));
}

void each(BitWriter& out, const auto& items, auto transfer_item) {
    out.number(static_cast<std::uint32_t>(items.size()));
    std::ranges::for_each(items, transfer_item);
}
template <class T>
void each(BitReader& in, std::vector<T>& items, auto transfer_item) {
    for (std::uint32_t left = in.number(); left > 0 && in.ok(); --left) transfer_item(items.emplace_back());
}

void transfer_ticks(auto& stream, auto& report) {
    const auto transfer_run = [&](auto& run) {
        fixed(stream, run.first, tick_bits);
        each(stream, run.ticks, [&](auto& tick) { blob(stream, tick, max_tick_bytes); });
    };
    fixed(stream, report.match, 8);
    transfer_run(report.recent);
    fixed(stream, report.hash, 32);
    maybe(stream, report.repair, transfer_run);
    maybe(stream, report.arrival, [&](auto& arrival) {
        offset(stream, arrival.tick, report.recent.last());
        offset(stream, arrival.spare, 0);
    });
    counted(stream, report.late_inputs, most_counted);
}

void transfer_inputs(auto& stream, auto& report) {
    fixed(stream, report.match, 8);
    fixed(stream, report.need, tick_bits);
    counted(stream, report.gap, most_counted);
    counted(stream, report.count, max_input_run);
    if (report.count == 0) return;
    offset(stream, report.first, report.need);
    blob(stream, report.inputs, max_input_run_bytes);
}

void transfer(auto& stream, auto& datagram) {
    fixed(stream, datagram.echo, 16);
    fixed(stream, datagram.held_ms, 8);
    maybe(stream, datagram.farewell,
          [&](auto& reason) { counted(stream, reason, static_cast<int>(Reason::broke_protocol)); });
    maybe(stream, datagram.cookie, [&](auto& cookie) {
        for (auto& byte : cookie) fixed(stream, byte, 8);
    });
    maybe(stream, datagram.chunk_ack, [&](auto& ack) {
        fixed(stream, ack.next, 16);
        fixed(stream, ack.beyond, 32);
    });
    each(stream, datagram.chunks, [&](auto& chunk) {
        fixed(stream, chunk.number, 16);
        fixed(stream, chunk.last, 1);
        blob(stream, chunk.bytes, max_chunk_bytes);
    });
    each(stream, datagram.voices, [&](auto& voice) {
        counted(stream, voice.speaker, std::numeric_limits<int>::max());
        fixed(stream, voice.audience, 1);
        blob(stream, voice.bytes, max_voice_bytes);
    });
    maybe(stream, datagram.ticks, [&](auto& report) { transfer_ticks(stream, report); });
    maybe(stream, datagram.inputs, [&](auto& report) { transfer_inputs(stream, report); });
}

}  // namespace

std::size_t Datagram::room() const {
    // The seal, every field of fixed size at its largest, and the header of one more voice frame.
    constexpr std::size_t overhead = 112;
    constexpr std::size_t item_overhead = 10;
    std::size_t used = overhead;
    for (const Chunk& chunk : chunks) used += item_overhead + chunk.bytes.size();
    for (const Voice& voice : voices) used += item_overhead + voice.bytes.size();
    return max_packet_bytes - std::min(used, max_packet_bytes);
}

void write_datagram(const Datagram& datagram, Buffer& out) {
    BitWriter writer(out);
    transfer(writer, datagram);
}

std::optional<Datagram> read_datagram(Bytes bytes) {
    BitReader reader(bytes);
    Datagram datagram;
    transfer(reader, datagram);
    return reader.ok() ? std::optional(std::move(datagram)) : std::nullopt;
}

}  // namespace recess::net
