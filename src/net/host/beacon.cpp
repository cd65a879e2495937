#include "net/host/beacon.hpp"

#include <utility>

namespace recess::net {
namespace {

/// Some routers forget an idle way in after 20 s.
constexpr double check_in_period_s = 10;
constexpr double check_in_retry_s = 0.5;
constexpr int most_unanswered_check_ins = 8;

}  // namespace

Beacon::Beacon(const PublicKey& host, const Tunnel& rendezvous)
    : rendezvous_(rendezvous), check_in_{.token = rendezvous.token, .key = host} {}

void Beacon::update(Socket& socket, double now_s) {
    if (now_s < next_s_.value_or(now_s)) return;
    const bool silent = ++unanswered_ > most_unanswered_check_ins;
    if (silent) sighting_.reset();
    next_s_ = now_s + (silent ? check_in_period_s : check_in_retry_s);
    was_dared_ = false;
    check_in(socket, now_s);
}

void Beacon::check_in(Socket& socket, double now_s) {
    sent_s_ = now_s;
    socket.send(rendezvous_.end, write_signal(check_in_));
}

bool Beacon::hear(const Signal& signal, Socket& socket, double now_s) {
    if (std::visit([](const auto& it) { return it.token; }, signal) != rendezvous_.token) return false;
    if (const auto* dare = std::get_if<Dare>(&signal)) {
        check_in_.cookie = dare->cookie;
        // Only the first is answered at once, so that no exchange of these can run away.
        if (!std::exchange(was_dared_, true)) check_in(socket, now_s);
    } else if (const auto* receipt = std::get_if<Receipt>(&signal)) {
        sighting_ = {receipt->address, receipt->tested ? std::optional(receipt->reachable) : std::nullopt,
                     receipt->voucher, now_s - sent_s_};
        unanswered_ = 0;
        next_s_ = now_s + (receipt->tested ? check_in_period_s : check_in_retry_s);
    } else if (const auto* summons = std::get_if<Summons>(&signal)) {
        // A hub on the internet has no say over the host's own network.
        if (summons->guest.is_local() && !rendezvous_.end.is_local()) return false;
        socket.send(summons->guest, write_signal(Punch{summons->guests_token}));
    } else {
        return false;
    }
    return true;
}

}  // namespace recess::net
