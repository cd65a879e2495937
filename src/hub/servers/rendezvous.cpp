#include "hub/servers/rendezvous.hpp"

#include <algorithm>

#include "hub/servers/households.hpp"

namespace recess::hub {
namespace {

constexpr int most_packets_an_update = 1024;
constexpr double signals_per_s = 100;
constexpr double lodging_s = 45;
constexpr std::size_t most_lodgers = 100'000;
constexpr std::size_t most_lodgers_per_household = 512;
/// One or two may simply be lost.
constexpr int probes_to_give_up = 3;

}  // namespace

Rendezvous::Rendezvous(const net::Address& bind, int most_relayed, Vouch vouch, Tally& tally)
    : socket_(bind),
      stranger_({bind.ip, 0, bind.scope}),
      vouch_(std::move(vouch)),
      replies_({signals_per_s, 2 * signals_per_s}),
      circuits_(most_relayed),
      tally_(tally) {}

void Rendezvous::update(double now_s) {
    for (int count = 0; count < most_packets_an_update; ++count) {
        const std::optional<net::Packet> packet = stranger_.receive();
        if (!packet) break;
        take_probe_answer(*packet);
    }
    for (int count = 0; count < most_packets_an_update; ++count) {
        const std::optional<net::Packet> packet = socket_.receive();
        if (!packet) break;
        take(*packet, now_s);
    }
    if (sweeps_.allow(now_s)) sweep(now_s);
    tally_.hosts = std::ssize(lodgers_);
    tally_.relayed_guests = std::ssize(circuits_);
}

void Rendezvous::take(const net::Packet& packet, double now_s) {
    const std::optional<net::Signal> signal = net::read_signal(packet.bytes);
    if (!signal) {
        tally_.relayed_bytes += static_cast<std::int64_t>(circuits_.pass_on(packet, socket_, now_s));
        return;
    }
    if (!replies_.allow(packet.from, now_s)) return;
    if (const auto* ping = std::get_if<net::Ping>(&*signal)) {
        socket_.reply(packet, net::write_signal(net::Pong{ping->token}));
    } else if (const auto* check_in = std::get_if<net::CheckIn>(&*signal)) {
        take_check_in(*check_in, packet, now_s);
    } else if (const auto* knock = std::get_if<net::Knock>(&*signal)) {
        take_knock(*knock, packet, now_s);
    }
}

bool Rendezvous::has_proved_address(const net::Packet& packet, const net::Token& token,
                                    const net::Cookie& cookie, double now_s) {
    if (cookies_.is_good(cookie, packet.from, {}, now_s)) return true;
    socket_.reply(packet, net::write_signal(net::Dare{token, cookies_.bake(packet.from, {}, now_s)}));
    return false;
}

void Rendezvous::take_check_in(const net::CheckIn& check_in, const net::Packet& packet, double now_s) {
    const net::Address& from = packet.from;
    if (!has_proved_address(packet, check_in.token, check_in.cookie, now_s)) return;
    if (!lodgers_.contains(from) &&
        (lodgers_.size() >= most_lodgers || housemates_in(lodgers_, from) >= most_lodgers_per_household)) {
        return;
    }
    Lodger& lodger = lodgers_[from];
    if (lodger.caller.token != check_in.token) lodger = {};  // A new host, of which nothing is known yet.
    lodger.caller = {from, packet.to, check_in.token};
    lodger.heard_s = now_s;

    const bool gave_up = lodger.unanswered_probes >= probes_to_give_up;
    if (gave_up) lodger.reachable = false;
    lodger.unanswered_probes = std::min(lodger.unanswered_probes + 1, probes_to_give_up);
    stranger_.send(from, net::write_signal(net::Ping{lodger.probe}));
    socket_.reply(packet, net::write_signal(net::Receipt{check_in.token, from, lodger.reachable || gave_up,
                                                         lodger.reachable,
                                                         vouch_(check_in.key, from, lodger.reachable)}));
}

void Rendezvous::take_probe_answer(const net::Packet& packet) {
    const std::optional<net::Signal> signal = net::read_signal(packet.bytes);
    const net::Pong* pong = signal ? std::get_if<net::Pong>(&*signal) : nullptr;
    const auto found = lodgers_.find(packet.from);
    if (pong == nullptr || found == lodgers_.end() || pong->token != found->second.probe) return;
    found->second.reachable = true;
    found->second.unanswered_probes = 0;
}

void Rendezvous::take_knock(const net::Knock& knock, const net::Packet& packet, double now_s) {
    if (!has_proved_address(packet, knock.token, knock.cookie, now_s)) return;
    const auto found = lodgers_.find(knock.host);
    if (found == lodgers_.end()) return;
    const Caller& host = found->second.caller;
    if (knock.relay && circuits_.open({packet.from, packet.to, knock.token}, host, now_s)) return;
    socket_.send(host.address, net::write_signal(net::Summons{host.token, packet.from, knock.token}),
                 host.dialled);
    if (!knock.relay) return;
    socket_.reply(packet, net::write_signal(net::Rebuff{knock.token}));
    ++tally_.rebuffs;
}

void Rendezvous::sweep(double now_s) {
    std::erase_if(lodgers_, [&](const auto& entry) { return now_s - entry.second.heard_s > lodging_s; });
    circuits_.close_idle(now_s);
}

}  // namespace recess::hub
