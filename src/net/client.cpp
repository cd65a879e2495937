#include "net/client.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "net/client/bad_host.hpp"
#include "net/client/dialler.hpp"
#include "net/client/guest.hpp"
#include "net/transport/connection.hpp"
#include "net/transport/rate_limit.hpp"

namespace recess::net {
namespace {

constexpr double longest_host_silence_s = 10;
constexpr int most_packets_a_frame = 8192;

/// A client of a host on this machine stays off the network altogether.
Address local_end_for(const Destination& destination) {
    const auto is_v4_loopback = [](const Address& address) {
        return address.is_v4() && address.is_loopback();
    };
    const bool stays_here =
        std::ranges::all_of(destination.addresses, is_v4_loopback) &&
        (!destination.introduction || is_v4_loopback(destination.introduction->rendezvous));
    return stays_here ? Address::loopback(0) : Address::any(0);
}

}  // namespace

class Client::Visit {
public:
    Visit(std::span<const Rules* const> games, const Identity& identity, const Destination& destination,
          JoinOptions options)
        : guest(games),
          address(destination.addresses.empty() ? Address{} : destination.addresses.front()),
          socket(local_end_for(destination)),
          identity_(identity),
          options_(std::move(options)),
          dialler_(destination) {}

    void update(double time_s) {
        if (ending) return;
        now_s = time_s;
        try {
            receive();
            if (!ending) connection ? converse() : dial();
            if (ending && guest.match()) guest.match()->drain();
        } catch (const BadHost& error) {
            connection->bid_farewell(socket, Reason::broke_protocol);
            ending = {Reason::broke_protocol,
                      fmt::format("The host cannot be played with: {}.", error.what())};
        }
    }

    /// Dropped unless the player is in the room.
    void request(const ToHost& message) {
        if (guest.lobby() != nullptr && !ending) connection->send(write_message(message));
    }

    Guest guest;
    Address address;
    Socket socket;
    std::optional<Connection> connection;
    std::optional<Ending> ending;
    double now_s = 0;

private:
    void end(Reason reason) { ending = {reason, explain(reason)}; }

    void dial() {
        const std::optional<Reason> failure = dialler_.update(socket, now_s);
        if (failure == Reason::no_reply && dialler_.was_refused_relay()) {
            ending = {
                *failure,
                "The host's router lets nobody in, and the hub's relay is full or switched off. Try again "
                "later, or ask the host to forward the server's UDP port."};
        } else if (failure) {
            end(*failure);
        }
    }

    void receive() {
        for (int count = 0; count < most_packets_a_frame && !ending; ++count) {
            const std::optional<Packet> packet = socket.receive();
            if (!packet) return;
            if (!connection) {
                if (const std::optional<Answered> answered = dialler_.hear(*packet, socket)) join(*answered);
            } else if (const std::optional<Greeting> greeting = read_greeting(packet->bytes)) {
                if (const auto* challenge = std::get_if<Challenge>(&*greeting)) cookie_ = challenge->cookie;
            } else if (const std::optional<Opened> opened = connection->open(packet->bytes, now_s)) {
                hear(*opened);
            }
        }
    }

    void join(const Answered& answered) {
        const std::string name = printable(options_.name);
        Join join{.name = std::string_view(name),
                  .look = options_.look,
                  .spectate = options_.spectate,
                  .room = options_.room.value_or(-1),
                  .ticket = options_.ticket};
        for (const Rules* rules : guest.games())
            join.games.push_back({rules->info().name, rules->info().version});
        prove_identity(identity_, answered.session, join);
        if (!options_.password.empty()) {
            join.password_proof =
                password_proof(stretch_password(options_.password, answered.host), answered.session);
        }
        address = answered.address;
        connection.emplace(answered.session, address, max_message_to_client_bytes, now_s);
        connection->send(write_message(join));
    }

    void hear(const Opened& opened) {
        if (opened.overlong) throw BadHost("a message is longer than {} bytes", max_message_to_client_bytes);
        if (opened.datagram.farewell) return end(*opened.datagram.farewell);
        for (const Buffer& message : opened.messages) guest.hear_message(message);
        guest.hear_datagram(opened.datagram);
    }

    void converse() {
        if (now_s - connection->heard_s() > longest_host_silence_s) {
            return end(guest.lobby() != nullptr ? Reason::timed_out : Reason::no_reply);
        }
        const std::shared_ptr<Predictor> match = guest.match();
        if (match) {
            match->update(now_s, connection->rtt_s());
            if (const std::optional<int> tick = match->take_desync())
                request(Desynced{match->number(), *tick});
        }
        const bool playing = match && match->running();
        if (!(playing || connection->is_due(now_s)) || !pace_.allow(now_s)) return;
        connection->transmit(socket, now_s, [&](Datagram& datagram) {
            datagram.cookie = std::exchange(cookie_, std::nullopt);
            if (playing) datagram.inputs = match->report(datagram.room());
        });
    }

    Identity identity_;
    JoinOptions options_;
    Dialler dialler_;
    std::optional<Cookie> cookie_;
    /// The burst lets frames of 60 a second each send, though their times wobble.
    RateLimit pace_{datagrams_per_s, 2};
};

Client::Client(std::span<const Rules* const> games, const Identity& identity, const Destination& destination,
               JoinOptions options)
    : visit_(std::make_unique<Visit>(games, identity, destination, std::move(options))) {}

Client::~Client() {
    if (visit_->connection && !visit_->ending) visit_->connection->bid_farewell(visit_->socket, Reason::left);
}

void Client::update(double now_s) {
    visit_->update(now_s);
}

const Lobby* Client::lobby() const {
    return visit_->guest.lobby();
}

const Member* Client::self() const {
    return visit_->guest.self();
}

const std::optional<Ending>& Client::ending() const {
    return visit_->ending;
}

Address Client::address() const {
    return visit_->address;
}

std::shared_ptr<OnlineMatch> Client::match() const {
    return visit_->guest.match();
}

void Client::set_loaded() {
    if (const auto& match = visit_->guest.match()) visit_->request(Loaded{match->number()});
}

void Client::set_ready(bool ready) {
    visit_->request(SetReady{ready});
}

void Client::choose_team(int team) {
    visit_->request(ChooseTeam{team});
}

void Client::set_away(bool away) {
    const auto& match = visit_->guest.match();
    if (match && match->set_away(away)) visit_->request(SetAway{away});
}

void Client::say(std::string_view text, Audience audience) {
    visit_->request(Say{audience, std::string_view(printable(text))});
}

std::vector<ChatLine> Client::take_chat() {
    return visit_->guest.take_chat();
}

void Client::send_voice(std::span<const std::uint8_t> frame, Audience audience) {
    if (lobby() == nullptr || frame.size() > max_voice_bytes) return;
    visit_->connection->send_voice({.audience = audience, .bytes = {frame.begin(), frame.end()}});
}

std::vector<VoiceFrame> Client::take_voice() {
    return visit_->guest.take_voice();
}

Statistics Client::statistics() const {
    Statistics statistics;
    if (visit_->connection) statistics.traffic = visit_->connection->traffic(visit_->now_s);
    if (const auto& match = visit_->guest.match()) statistics.prediction = match->statistics();
    return statistics;
}

}  // namespace recess::net
