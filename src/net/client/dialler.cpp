#include "net/client/dialler.hpp"

#include <algorithm>
#include <utility>

namespace recess::net {
namespace {

constexpr double hello_period_s = 0.25;
constexpr int most_hello_rounds = 32;
constexpr std::size_t most_attempts = 8;
constexpr int punching_rounds = 8;

}  // namespace

Dialler::Dialler(const Destination& destination) : server_(destination.server) {
    for (const Address& address : destination.addresses) {
        if (attempts_.size() < most_attempts) attempts_.push_back({address});
    }
    if (!destination.introduction) return;
    rendezvous_ = destination.introduction->rendezvous;
    knock_ = {.token = random_token(), .host = destination.introduction->host};
}

void Dialler::knock(Socket& socket) {
    if (!rendezvous_) return;
    knock_.relay = rounds_ > punching_rounds;
    socket.send(*rendezvous_, write_signal(knock_));
}

void Dialler::try_also(const Address& address, Socket& socket) {
    if (std::ranges::count(attempts_, address, &Attempt::address) > 0) return;
    attempts_.push_back({address});
    say_hello(socket, attempts_.size() - 1);
}

void Dialler::hear_signal(const Signal& signal, const Address& from, Socket& socket) {
    if (!rendezvous_ || std::visit([](const auto& it) { return it.token; }, signal) != knock_.token) return;
    if (const auto* dare = std::get_if<Dare>(&signal)) {
        if (std::exchange(knock_.cookie, dare->cookie) == Cookie{}) knock(socket);
    } else if (std::holds_alternative<Punch>(signal)) {
        // Some routers give their host a new port for each guest.
        if (attempts_.size() < most_attempts) try_also(from, socket);
    } else if (std::holds_alternative<Rebuff>(signal)) {
        refused_relay_ = true;
    }
}

void Dialler::say_hello(Socket& socket, std::size_t attempt) const {
    const Hello hello{static_cast<std::uint8_t>(attempt), exchange_.key(), attempts_[attempt].cookie};
    socket.send(attempts_[attempt].address, write_greeting(hello));
}

std::optional<Reason> Dialler::update(Socket& socket, double now_s) {
    const auto has_failed = [](const Attempt& attempt) { return attempt.failure.has_value(); };
    if (rounds_ > most_hello_rounds || std::ranges::all_of(attempts_, has_failed)) {
        const auto failed = std::ranges::find_if(attempts_, has_failed);
        return failed != attempts_.end() ? failed->failure : Reason::no_reply;
    }
    if (now_s < next_hello_s_.value_or(now_s)) return std::nullopt;
    next_hello_s_ = now_s + hello_period_s;
    ++rounds_;
    knock(socket);
    for (std::size_t attempt = 0; attempt < attempts_.size(); ++attempt) {
        if (!attempts_[attempt].failure) say_hello(socket, attempt);
    }
    if (rendezvous_ && knock_.relay) try_also(*rendezvous_, socket);
    return std::nullopt;
}

// A router may rewrite where a reply comes from, so replies are matched by their attempt.
std::optional<Answered> Dialler::hear(const Packet& packet, Socket& socket) {
    if (const std::optional<Signal> signal = read_signal(packet.bytes)) {
        hear_signal(*signal, packet.from, socket);
        return std::nullopt;
    }
    if (const int version = greeting_version(packet.bytes).value_or(protocol_version);
        version != protocol_version) {
        const auto attempt = std::ranges::find(attempts_, packet.from, &Attempt::address);
        if (attempt == attempts_.end()) return std::nullopt;
        attempt->failure = version > protocol_version ? Reason::client_outdated : Reason::server_outdated;
    }
    const std::optional<Greeting> greeting = read_greeting(packet.bytes);
    if (!greeting) return std::nullopt;

    if (const auto* challenge = std::get_if<Challenge>(&*greeting);
        challenge && challenge->attempt < attempts_.size()) {
        Cookie& cookie = attempts_[challenge->attempt].cookie;
        // Only the first is answered at once, so that no exchange of these can run away.
        if (std::exchange(cookie, challenge->cookie) == Cookie{}) say_hello(socket, challenge->attempt);
    }
    const auto* welcome = std::get_if<Welcome>(&*greeting);
    if (welcome == nullptr || welcome->attempt >= attempts_.size()) return std::nullopt;
    const std::optional<Session> session = accept_welcome(exchange_, *welcome);
    if (!session) return std::nullopt;
    Attempt& attempt = attempts_[welcome->attempt];
    if (server_ && server_ != fingerprint(welcome->host)) {
        attempt.failure = Reason::wrong_server;
        return std::nullopt;
    }
    return Answered{attempt.address, welcome->host, *session};
}

}  // namespace recess::net
