#pragma once

#include <optional>
#include <vector>

#include "net/invite.hpp"
#include "net/lobby.hpp"
#include "net/transport/handshake.hpp"
#include "net/transport/socket.hpp"

namespace recess::net {

struct Answered {
    Address address;
    PublicKey host{};
    Session session;
};

/// A client's half of the handshake, with all of a destination's addresses at once.
class Dialler {
public:
    explicit Dialler(const Destination& destination);

    /// Sends the Hellos that are due. Returns why it has failed, once it has.
    std::optional<Reason> update(Socket& socket, double now_s);
    std::optional<Answered> hear(const Packet& packet, Socket& socket);

    bool was_refused_relay() const { return refused_relay_; }

private:
    struct Attempt {
        Address address;
        Cookie cookie{};
        std::optional<Reason> failure;
    };

    void say_hello(Socket& socket, std::size_t attempt) const;
    void knock(Socket& socket);
    void hear_signal(const Signal& signal, const Address& from, Socket& socket);
    /// Unless it is being tried already.
    void try_also(const Address& address, Socket& socket);

    Exchange exchange_;
    std::optional<Fingerprint> server_;
    std::vector<Attempt> attempts_;
    std::optional<double> next_hello_s_;
    int rounds_ = 0;
    std::optional<Address> rendezvous_;
    Knock knock_;
    bool refused_relay_ = false;
};

}  // namespace recess::net
