#include "net/wire/signal.hpp"

#include <algorithm>

#include "net/transport/crypto.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {

static void describe(schema::Table<Address>& t) {
    t.add("ip", &Address::ip);
    t.add("port", &Address::port);
}

static void describe(schema::Table<Ping>& t) {
    t.add("token", &Ping::token);
}

static void describe(schema::Table<Pong>& t) {
    t.add("token", &Pong::token);
}

static void describe(schema::Table<CheckIn>& t) {
    t.add("token", &CheckIn::token);
    t.add("cookie", &CheckIn::cookie);
    t.add("key", &CheckIn::key);
}

static void describe(schema::Table<Knock>& t) {
    t.add("token", &Knock::token);
    t.add("cookie", &Knock::cookie);
    t.add("host", &Knock::host);
    t.add("relay", &Knock::relay);
}

static void describe(schema::Table<Dare>& t) {
    t.add("token", &Dare::token);
    t.add("cookie", &Dare::cookie);
}

static void describe(schema::Table<Receipt>& t) {
    t.add("token", &Receipt::token);
    t.add("address", &Receipt::address);
    t.add("tested", &Receipt::tested);
    t.add("reachable", &Receipt::reachable);
    t.add("voucher", &Receipt::voucher);
}

static void describe(schema::Table<Summons>& t) {
    t.add("token", &Summons::token);
    t.add("guest", &Summons::guest);
    t.add("guests_token", &Summons::guests_token);
}

static void describe(schema::Table<Punch>& t) {
    t.add("token", &Punch::token);
}

static void describe(schema::Table<Rebuff>& t) {
    t.add("token", &Rebuff::token);
}

namespace {

/// A greeting's mark, the version 0 that no greeting has, and then the layout.
using SignalHeader = std::array<std::uint8_t, 6>;
constexpr SignalHeader signal_header{'R', 'E', 'C', 'S', 0, 1};
constexpr SignalHeader relayed_header{'R', 'E', 'C', 'S', 0, 2};

bool has_header(Bytes packet, const SignalHeader& header) {
    return packet.size() >= header.size() && std::ranges::equal(packet.first(header.size()), header);
}

const schema::Schema& signal_schema() {
    static const schema::Schema described = schema::of<Signal>();
    return described;
}

bool asks_for_reply(const Signal& signal) {
    return std::holds_alternative<Ping>(signal) || std::holds_alternative<CheckIn>(signal) ||
           std::holds_alternative<Knock>(signal);
}

}  // namespace

Token random_token() {
    Token token{};
    fill_random(token);
    return token;
}

Buffer write_signal(const Signal& signal) {
    Buffer packet(signal_header.begin(), signal_header.end());
    BitWriter out(packet);
    pack(signal_schema(), &signal, out);
    if (asks_for_reply(signal)) packet.resize(signal_request_bytes);
    return packet;
}

std::optional<Signal> read_signal(Bytes packet) {
    if (!has_header(packet, signal_header)) return std::nullopt;
    BitReader in(packet.subspan(signal_header.size()));
    Signal signal;
    if (!unpack(signal_schema(), in, &signal)) return std::nullopt;
    if (asks_for_reply(signal) && packet.size() < signal_request_bytes) return std::nullopt;
    return signal;
}

Buffer write_relayed(const Relayed& relayed) {
    Buffer packet(relayed_header.begin(), relayed_header.end());
    packet.reserve(relay_header_bytes + relayed.packet.size());
    BitWriter out(packet);
    for (const std::uint8_t byte : relayed.token) out.bits(byte, 8);
    for (const std::uint8_t byte : relayed.guest.ip) out.bits(byte, 8);
    out.bits(relayed.guest.port, 16);
    packet.insert(packet.end(), relayed.packet.begin(), relayed.packet.end());
    return packet;
}

std::optional<Relayed> read_relayed(Bytes packet) {
    if (packet.size() <= relay_header_bytes || !has_header(packet, relayed_header)) return std::nullopt;
    BitReader in(packet.subspan(relayed_header.size()));
    Relayed relayed;
    for (std::uint8_t& byte : relayed.token) byte = static_cast<std::uint8_t>(in.bits(8));
    for (std::uint8_t& byte : relayed.guest.ip) byte = static_cast<std::uint8_t>(in.bits(8));
    relayed.guest.port = static_cast<std::uint16_t>(in.bits(16));
    relayed.packet = in.rest();
    return relayed;
}

}  // namespace recess::net
