#pragma once

#include <cstdint>
#include <string>

#include "net/sighting.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub {

/// What a rendezvous has seen for itself.
struct Testimony {
    net::PublicKey key{};
    net::Address address;
    bool reachable = false;
    std::string rendezvous;
};

/// Carries a rendezvous's testimony to whichever copy of the hub gets the heartbeat, by way of the server
/// itself. So the UDP side needs no database, and never waits for one.
class Notary {
public:
    explicit Notary(const net::Identity& hub);

    net::Voucher vouch(const Testimony& testimony, std::int64_t now_ms) const;
    /// A voucher is good for a minute.
    bool accepts(net::Bytes voucher, const Testimony& testimony, std::int64_t now_ms) const;

private:
    net::SecretKey secret_;
};

}  // namespace recess::hub
