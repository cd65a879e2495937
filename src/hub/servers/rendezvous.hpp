#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>

#include "hub/servers/circuits.hpp"
#include "net/transport/handshake.hpp"

namespace recess::hub {

/// A hub's UDP port. It challenges hosts, tries their ports, introduces guests to them, and relays.
///
/// Until an address has returned a cookie, nothing is stored for it, and it is sent only a reply that is
/// shorter than its request. What is stored is this copy's alone, and hosts renew it every ten seconds. Like
/// a Host, it has no thread and is told the time.
class Rendezvous {
public:
    using Vouch = std::function<net::Voucher(const net::PublicKey&, const net::Address&, bool reachable)>;

    /// For /metrics.
    struct Tally {
        std::atomic<std::int64_t>& relayed_bytes;
        std::atomic<std::int64_t>& rebuffs;
        std::atomic<std::int64_t> hosts = 0;
        std::atomic<std::int64_t> relayed_guests = 0;
    };

    /// Throws an Error if the port is taken.
    Rendezvous(const net::Address& bind, int most_relayed, Vouch vouch, Tally& tally);

    void update(double now_s);
    /// Sleeps for `seconds`, or until a datagram comes.
    void wait(double seconds) const { net::Socket::wait({&socket_, &stranger_}, seconds); }

    const net::Address& address() const { return socket_.address(); }

private:
    struct Lodger {
        Caller caller;
        double heard_s = 0;
        net::Token probe = net::random_token();
        int unanswered_probes = 0;
        bool reachable = false;
    };

    void take(const net::Packet& packet, double now_s);
    void take_check_in(const net::CheckIn& check_in, const net::Packet& packet, double now_s);
    void take_knock(const net::Knock& knock, const net::Packet& packet, double now_s);
    void take_probe_answer(const net::Packet& packet);
    /// If not, it dares the sender to prove it.
    bool has_proved_address(const net::Packet& packet, const net::Token& token, const net::Cookie& cookie,
                            double now_s);
    void sweep(double now_s);

    net::Socket socket_;
    /// No host has sent to this port unasked, so no router expects it.
    net::Socket stranger_;
    Vouch vouch_;
    net::CookieJar cookies_;
    net::HouseholdLimit replies_;
    std::map<net::Address, Lodger> lodgers_;
    Circuits circuits_;
    net::RateLimit sweeps_{1, 1};
    Tally& tally_;
};

}  // namespace recess::hub
