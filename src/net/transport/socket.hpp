#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/wire/signal.hpp"

namespace recess::net {

struct Packet {
    Address from;
    Bytes bytes;  ///< Until the socket's next `receive`.
    /// Which of this machine's addresses it was sent to, if the socket listens on them all.
    std::optional<Address> to;
};

/// A host's link to a relay, which lends it an address.
struct Tunnel {
    Address end;
    Token token{};
};

/// A UDP socket that never blocks.
class Socket {
public:
    enum class Use { plain, broadcasting, shared_port };

    /// `Address::any` takes both families, or IPv4 where there is no other. Throws an Error that names the
    /// address and the cause.
    explicit Socket(const Address& bind, Use use = Use::plain);
    ~Socket();

    /// As bound, with the real port.
    const Address& address() const { return address_; }

    /// A failure is one more lost datagram. A socket bound to loopback sends nowhere else. Without `from`,
    /// the system picks one of this machine's addresses.
    void send(const Address& to, Bytes bytes, const std::optional<Address>& from = {});
    /// From the address that was asked, as routers and firewalls let in no other's answer.
    void reply(const Packet& request, Bytes bytes) { send(request.from, bytes, request.to); }
    /// A datagram that is too long for the protocol comes out empty.
    std::optional<Packet> receive();

    /// From now on, what the relay passes on is received as if its guest had sent it to `tunnel.end`, and
    /// what is sent from `tunnel.end` goes through the relay. So a relayed guest is treated like any other.
    void open_tunnel(const Tunnel& tunnel) { tunnel_ = tunnel; }

    /// Sleeps until one of `sockets`, of which any may be null, has a datagram, or for `seconds`.
    static void wait(std::initializer_list<const Socket*> sockets, double seconds);

private:
    struct Native;
    std::unique_ptr<Native> native_;
    Address address_;
    std::optional<Tunnel> tunnel_;
};

/// The IPv4 broadcast address of each network that this machine is on, loopback last.
std::vector<Address> broadcast_addresses(std::uint16_t port);
/// Blocks. Throws an Error that names `name` if it has no address.
std::vector<Address> look_up(const std::string& name, std::uint16_t port);

}  // namespace recess::net
