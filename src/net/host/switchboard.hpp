#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "net/host.hpp"
#include "net/host/beacon.hpp"
#include "net/host/peer.hpp"

namespace recess::net {

/// A host's sockets. It answers strangers, makes a Peer of each who completes the handshake, and hands on
/// what peers send. Nothing is stored for a stranger until they have shown that their address is their own.
class Switchboard {
public:
    struct Handlers {
        std::function<ServerInfo()> describe;
        std::function<void(Peer&, const Opened&)> hear;
    };

    /// Throws an Error if the port is taken.
    Switchboard(const Identity& identity, const HostOptions& options, Handlers handlers);

    void receive(double now_s);
    void wait(double seconds) const;

    void report_to(const Address& rendezvous);
    std::optional<Sighting> sighting() const { return beacon_ ? beacon_->sighting() : std::nullopt; }

    Socket& socket() { return socket_; }
    const Address& address() const { return socket_.address(); }
    /// False unless the host is discoverable, and could share the discovery port.
    bool hears_broadcasts() const { return discovery_.has_value(); }
    /// By connection id. A peer stays where it is in memory until it is erased.
    std::map<std::uint32_t, Peer>& peers() { return peers_; }
    std::int64_t ignored() const { return ignored_; }

private:
    // Each returns false if it ignored the packet.
    bool take(const Packet& packet, double now_s);
    bool take_broadcast(const Packet& packet, double now_s);
    bool take_signal(const Signal& signal, const Packet& packet, double now_s);
    bool take_greeting(const Packet& packet, double now_s);
    bool take_hello(const Hello& hello, const Packet& packet, double now_s);
    bool take_sealed(const Packet& packet, double now_s);

    bool has_room_for(const Address& address, double now_s);
    std::uint32_t unused_id() const;

    Identity identity_;
    bool lan_only_;
    std::size_t max_peers_;
    Handlers handlers_;
    Socket socket_;
    std::optional<Socket> discovery_;
    std::optional<Beacon> beacon_;
    CookieJar cookies_;
    HouseholdLimit replies_;
    HouseholdLimit arrivals_;
    std::map<std::uint32_t, Peer> peers_;
    std::int64_t ignored_ = 0;
};

}  // namespace recess::net
