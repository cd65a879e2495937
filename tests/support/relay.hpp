#pragma once

#include <functional>
#include <map>
#include <optional>

#include "core/random.hpp"
#include "net/transport/socket.hpp"

namespace recess::test {

/// What a network does to each datagram, each way.
struct Impairment {
    double delay_s = 0;
    double jitter_s = 0;  ///< Either way, evenly. More than half the time between datagrams reorders them.
    double loss = 0;
    double burst_s = 0;  ///< If not 0, the loss comes in stretches of this length.
    double duplicates = 0;
};

/// 150 ms round trip, ±20 ms, 5% loss, with duplicates and reordering.
inline constexpr Impairment poor_network{
    .delay_s = 0.075, .jitter_s = 0.02, .loss = 0.05, .duplicates = 0.02};

/// Stands between one client and a host on loopback, and impairs what passes by a seeded plan, in whatever
/// time it is told.
class Relay {
public:
    Relay(const net::Address& host, const Impairment& how, std::uint32_t seed)
        : impairment(how), host_(host), up_{Random::stream(seed, 0)}, down_{Random::stream(seed, 1)} {
        change_address();
    }

    Impairment impairment;
    /// Sees each datagram before it is impaired, and may change it.
    std::function<void(net::Buffer& bytes, bool to_host)> tap;

    /// For the client to join.
    const net::Address& address() const { return front_.address(); }
    /// What the host takes to be the client's.
    const net::Address& outside() const { return back_->address(); }
    /// As a router does when it forgets a mapping.
    void change_address() { back_.emplace(net::Address::loopback(0)); }

    void update(double now_s) {
        while (const std::optional<net::Packet> packet = front_.receive()) {
            client_ = packet->from;
            take(up_, *packet, now_s);
        }
        while (const std::optional<net::Packet> packet = back_->receive()) {
            // A router lets in only what comes from where it has sent to.
            if (packet->from == host_) take(down_, *packet, now_s);
        }
        deliver(up_, *back_, host_, now_s);
        deliver(down_, front_, client_, now_s);
    }

private:
    struct Lane {
        Random random;
        std::multimap<double, net::Buffer> travelling;
        double stretch_ends_s = 0;
        bool in_burst = false;
    };

    bool loses(Lane& lane, double now_s) const {
        if (now_s >= lane.stretch_ends_s) {
            lane.stretch_ends_s = now_s + impairment.burst_s;
            lane.in_burst = lane.random.chance(static_cast<float>(impairment.loss));
        }
        return lane.in_burst;
    }

    void take(Lane& lane, const net::Packet& packet, double now_s) {
        net::Buffer bytes(packet.bytes.begin(), packet.bytes.end());
        if (tap) tap(bytes, &lane == &up_);
        if (loses(lane, now_s)) return;
        for (int copies = lane.random.chance(static_cast<float>(impairment.duplicates)) ? 2 : 1; copies > 0;
             --copies) {
            lane.travelling.emplace(now_s + impairment.delay_s + lane.random.spread(1) * impairment.jitter_s,
                                    bytes);
        }
    }

    static void deliver(Lane& lane, net::Socket& socket, const net::Address& to, double now_s) {
        while (!lane.travelling.empty() && lane.travelling.begin()->first <= now_s) {
            socket.send(to, lane.travelling.extract(lane.travelling.begin()).mapped());
        }
    }

    net::Address host_;
    net::Address client_;
    net::Socket front_{net::Address::loopback(0)};
    std::optional<net::Socket> back_;
    Lane up_;
    Lane down_;
};

}  // namespace recess::test
