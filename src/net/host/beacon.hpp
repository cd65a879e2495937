#pragma once

#include <optional>

#include "net/transport/socket.hpp"
#include "net/wire/signal.hpp"

namespace recess::net {

/// Keeps a host known to a hub's rendezvous, and opens its router to the guests that come from there.
class Beacon {
public:
    Beacon(const PublicKey& host, const Tunnel& rendezvous);

    const Tunnel& rendezvous() const { return rendezvous_; }

    void update(Socket& socket, double now_s);
    /// Returns false if it ignored the signal.
    bool hear(const Signal& signal, Socket& socket, double now_s);

    /// Nothing until the rendezvous has answered, or once it has fallen silent.
    const std::optional<Sighting>& sighting() const { return sighting_; }

private:
    void check_in(Socket& socket, double now_s);

    Tunnel rendezvous_;
    CheckIn check_in_;
    std::optional<Sighting> sighting_;
    std::optional<double> next_s_;
    double sent_s_ = 0;
    int unanswered_ = 0;
    bool was_dared_ = false;  ///< Since the last check-in that was due.
};

}  // namespace recess::net
