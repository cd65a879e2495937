#include "net/host/switchboard.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace recess::net {
namespace {

/// So that a flood cannot hold up a tick by more than a few milliseconds.
constexpr int most_packets_an_update = 4096;
constexpr int most_broadcasts_an_update = 64;
constexpr std::size_t most_not_yet_joined = 256;
constexpr double replies_per_s = 100;
constexpr double arrivals_per_s = 1;

}  // namespace

Switchboard::Switchboard(const Identity& identity, const HostOptions& options, Handlers handlers)
    : identity_(identity),
      lan_only_(options.lan_only),
      max_peers_(static_cast<std::size_t>(options.rooms) * max_members + most_not_yet_joined),
      handlers_(std::move(handlers)),
      socket_(options.bind),
      replies_({replies_per_s, 2 * replies_per_s}),
      arrivals_({arrivals_per_s, 2.0 * options.max_per_address}) {
    if (!options.discoverable) return;
    try {
        const bool private_to_machine = address().is_loopback();
        discovery_.emplace(private_to_machine ? Address::v4({127, 255, 255, 255}, discovery_port)
                                              : Address::v4({}, discovery_port),
                           Socket::Use::shared_port);
    } catch (const Error&) {
        discovery_.reset();  // Players can still join by address.
    }
}

void Switchboard::receive(double now_s) {
    for (int count = 0; count < most_packets_an_update; ++count) {
        const std::optional<Packet> packet = socket_.receive();
        if (!packet) break;
        if (!take(*packet, now_s)) ++ignored_;
    }
    for (int count = 0; discovery_ && count < most_broadcasts_an_update; ++count) {
        const std::optional<Packet> packet = discovery_->receive();
        if (!packet) break;
        if (!take_broadcast(*packet, now_s)) ++ignored_;
    }
    if (beacon_) beacon_->update(socket_, now_s);
}

void Switchboard::report_to(const Address& rendezvous) {
    // The guests that this rendezvous relays already are known by the token.
    const bool is_same = beacon_ && beacon_->rendezvous().end == rendezvous;
    const Tunnel tunnel = is_same ? beacon_->rendezvous() : Tunnel{rendezvous, random_token()};
    socket_.open_tunnel(tunnel);
    beacon_.emplace(identity_.key(), tunnel);
}

void Switchboard::wait(double seconds) const {
    Socket::wait({&socket_, discovery_ ? &*discovery_ : nullptr}, seconds);
}

bool Switchboard::take(const Packet& packet, double now_s) {
    if (lan_only_ && !packet.from.is_local()) return false;
    if (const std::optional<Signal> signal = read_signal(packet.bytes))
        return take_signal(*signal, packet, now_s);
    return greeting_version(packet.bytes) ? take_greeting(packet, now_s) : take_sealed(packet, now_s);
}

bool Switchboard::take_broadcast(const Packet& packet, double now_s) {
    return greeting_version(packet.bytes) && packet.from.is_local() && take_greeting(packet, now_s);
}

bool Switchboard::take_signal(const Signal& signal, const Packet& packet, double now_s) {
    if (const auto* ping = std::get_if<Ping>(&signal)) {
        if (!replies_.allow(packet.from, now_s)) return false;
        socket_.reply(packet, write_signal(Pong{ping->token}));
        return true;
    }
    return beacon_ && packet.from == beacon_->rendezvous().end && beacon_->hear(signal, socket_, now_s);
}

bool Switchboard::take_greeting(const Packet& packet, double now_s) {
    if (packet.bytes.size() < request_bytes || !replies_.allow(packet.from, now_s)) return false;
    if (greeting_version(packet.bytes) != protocol_version) {
        socket_.reply(packet, version_notice());
        return true;
    }
    const std::optional<Greeting> greeting = read_greeting(packet.bytes);
    if (!greeting) return false;
    if (const auto* query = std::get_if<Query>(&*greeting)) {
        socket_.reply(packet, write_greeting(Answer{query->token, handlers_.describe()}));
        return true;
    }
    const auto* hello = std::get_if<Hello>(&*greeting);
    return hello != nullptr && take_hello(*hello, packet, now_s);
}

bool Switchboard::take_hello(const Hello& hello, const Packet& packet, double now_s) {
    const Address& from = packet.from;
    if (!cookies_.is_good(hello.cookie, from, hello.key, now_s)) {
        socket_.reply(packet,
                      write_greeting(Challenge{hello.attempt, cookies_.bake(from, hello.key, now_s)}));
        return true;
    }
    auto known =
        std::ranges::find_if(peers_, [&](const auto& it) { return it.second.exchange_key == hello.key; });
    if (known == peers_.end()) {
        if (!has_room_for(from, now_s)) return false;
        const std::optional<Accepted> accepted = accept_hello(identity_, hello, unused_id());
        if (!accepted) return false;
        Peer peer{
            {accepted->session, from, max_message_to_host_bytes, now_s}, hello.key, accepted->welcome, now_s};
        known = peers_.emplace(accepted->session.connection, std::move(peer)).first;
    }
    Welcome welcome = known->second.welcome;
    welcome.attempt = hello.attempt;
    socket_.reply(packet, write_greeting(welcome));
    return true;
}

bool Switchboard::take_sealed(const Packet& packet, double now_s) {
    const std::optional<SealedHeader> header = sealed_header(packet.bytes);
    const auto found = header ? peers_.find(header->connection) : peers_.end();
    if (found == peers_.end()) return false;
    Peer& peer = found->second;
    const std::optional<Opened> opened = peer.connection.open(packet.bytes, now_s);
    if (!opened) return false;

    // What comes from a new address counts at once, but replies follow only when it is proved, so that a
    // client cannot aim them at somebody else.
    if (packet.from != peer.connection.remote() && opened->newest) {
        const std::optional<Cookie>& cookie = opened->datagram.cookie;
        if (cookie && cookies_.is_good(*cookie, packet.from, peer.exchange_key, now_s)) {
            peer.connection.move_to(packet.from);
        } else if (replies_.allow(packet.from, now_s)) {
            socket_.reply(
                packet,
                write_greeting(Challenge{.cookie = cookies_.bake(packet.from, peer.exchange_key, now_s)}));
        }
    }
    if (packet.from == peer.connection.remote() && opened->newest) peer.connection.send_from(packet.to);
    // Messages are acknowledged by now, so they must be heard; they have a limit of their own.
    if (!peer.datagrams.allow(now_s) && opened->messages.empty() && !opened->overlong) return false;
    handlers_.hear(peer, *opened);
    return true;
}

bool Switchboard::has_room_for(const Address& address, double now_s) {
    return peers_.size() < max_peers_ && (address.is_loopback() || arrivals_.allow(address, now_s));
}

std::uint32_t Switchboard::unused_id() const {
    std::uint32_t id = random_word();
    while (id == greeting_mark || peers_.contains(id)) id = random_word();
    return id;
}

}  // namespace recess::net
