#include "hub/servers/circuits.hpp"

#include "hub/servers/households.hpp"

namespace recess::hub {
namespace {

/// As long as a host waits for a guest that is loading.
constexpr double guest_patience_s = 60;
/// A host speaks to each of its guests several times a second.
constexpr double host_patience_s = 10;
/// IPv6's and UDP's, so that a stream of tiny datagrams is not free.
constexpr std::size_t ip_header_bytes = 48;

}  // namespace

bool Circuits::End::may_send(const net::Packet& packet, double now_s) {
    heard_s = now_s;
    return bytes.allow(now_s, static_cast<double>(ip_header_bytes + packet.bytes.size()));
}

bool Circuits::open(const Caller& guest, const Caller& host, double now_s) {
    if (const auto known = by_guest_.find(guest.address); known != by_guest_.end()) {
        known->second.host.caller = host;  // The allowances stay as they are.
        return true;
    }
    if (by_guest_.size() >= most_ || housemates_in(by_guest_, guest.address) >= most_per_household)
        return false;
    by_guest_.emplace(guest.address, Circuit{{guest, now_s}, {host, now_s}});
    return true;
}

std::size_t Circuits::pass_on(const net::Packet& packet, net::Socket& socket, double now_s) {
    const std::optional<net::Relayed> relayed = net::read_relayed(packet.bytes);
    const auto found = by_guest_.find(relayed ? relayed->guest : packet.from);
    if (found == by_guest_.end() || packet.bytes.empty()) return 0;
    auto& [guest, host] = found->second;
    if (relayed) {
        const bool is_hosts = packet.from == host.caller.address && relayed->token == host.caller.token;
        if (!is_hosts || !host.may_send(packet, now_s)) return 0;
        socket.send(guest.caller.address, relayed->packet, guest.caller.dialled);
        return relayed->packet.size();
    }
    if (!guest.may_send(packet, now_s)) return 0;
    const net::Buffer wrapped = net::write_relayed({host.caller.token, packet.from, packet.bytes});
    socket.send(host.caller.address, wrapped, host.caller.dialled);
    return wrapped.size();
}

void Circuits::close_idle(double now_s) {
    std::erase_if(by_guest_, [&](const auto& entry) {
        const Circuit& circuit = entry.second;
        return now_s - circuit.guest.heard_s > guest_patience_s ||
               now_s - circuit.host.heard_s > host_patience_s;
    });
}

}  // namespace recess::hub
