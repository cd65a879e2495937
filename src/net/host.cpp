#include "net/host.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "net/host/reception.hpp"
#include "net/host/switchboard.hpp"

namespace recess::net {
namespace {

constexpr double longest_join_s = 10;
constexpr double longest_silence_s = 15;
constexpr double longest_loading_silence_s = 60;
/// About 4 MB: a client that takes in nothing must not fill the host's memory.
constexpr std::size_t longest_backlog = 8192;
constexpr double idle_update_s = 0.1;

Programme checked_programme(HostOptions options, HostObserver observer) {
    check_options(options);
    options.name = printable(options.name);
    return {std::move(options), std::move(observer)};
}

bool has_timed_out(const Peer& peer, double now_s) {
    if (peer.room == nullptr) return now_s - peer.arrived_s > longest_join_s;
    const Lobby& lobby = peer.room->lobby();
    const Member& member = *lobby.find(peer.member);
    if (member.host) return false;
    const bool loading = lobby.phase != Phase::lobby && !member.loaded;
    return now_s - peer.connection.heard_s() > (loading ? longest_loading_silence_s : longest_silence_s);
}

/// One who got no further than Hello is still a stranger, and has had all the replies that it asked for.
void see_off(Peer& peer, Socket& socket, Reason reason) {
    if (peer.connection.has_heard()) peer.connection.bid_farewell(socket, reason);
}

}  // namespace

class Host::Venue {
public:
    Venue(const Identity& identity, HostOptions options, HostObserver observer)
        : programme(checked_programme(std::move(options), std::move(observer))),
          reception(identity.key(), programme),
          switchboard(identity, programme.options,
                      {[this] { return describe(); },
                       [this](Peer& peer, const Opened& opened) { hear(peer, opened); }}),
          key_(fingerprint(identity.key())) {
        for (int number = 0; number < programme.options.rooms; ++number)
            rooms.emplace_back(number, programme);
        if (programme.options.discoverable && !switchboard.hears_broadcasts()) {
            programme.log(
                fmt::format("UDP port {} is taken, so players must join by address", discovery_port));
        }
    }

    double update(double now_s) {
        now_s_ = now_s;
        switchboard.receive(now_s);
        auto& peers = switchboard.peers();
        for (auto it = peers.begin(); it != peers.end();)
            it = attend(it->second) ? peers.erase(it) : std::next(it);
        double next_s = now_s + (peers.empty() ? idle_update_s : 1.0 / datagrams_per_s);
        for (Room& room : rooms) next_s = std::min(next_s, room.update(now_s).value_or(next_s));
        for (auto& [id, peer] : peers) {
            if (peer.room != nullptr) peer.room->transmit(peer, switchboard.socket());
        }
        return next_s - now_s;
    }

    Peer* find(int member) {
        for (auto& [id, peer] : switchboard.peers()) {
            if (peer.room != nullptr && peer.member == member) return &peer;
        }
        return nullptr;
    }

    Room& room(int number) {
        if (number >= 0 && number < std::ssize(rooms)) return rooms[number];
        throw Error("there is no room {}; they run from 0 to {}", number, rooms.size() - 1);
    }

    ServerInfo describe() {
        const Room* open = choose_room(rooms, {}, false);
        const Room& shown = open != nullptr ? *open : rooms.front();
        ServerInfo info{.name = shown.lobby().server,
                        .key = key_,
                        .bill = shown.lobby().bill,
                        .game_version = shown.rules().info().version,
                        .phase = shown.lobby().phase,
                        .rooms = programme.options.rooms,
                        .password = !programme.options.password.empty()};
        for (const Room& room : rooms) {
            info.players += room.lobby().players();
            info.seats += room.lobby().seats();
            info.spectators += room.lobby().players_in(no_team);
        }
        return info;
    }

    Programme programme;
    Reception reception;
    Switchboard switchboard;
    std::deque<Room> rooms;

private:
    void hear(Peer& peer, const Opened& opened) {
        if (opened.overlong) return peer.dismiss(Reason::broke_protocol);
        if (opened.datagram.farewell) return peer.dismiss(Reason::left);
        for (const Buffer& bytes : opened.messages) {
            const std::optional<ToHost> message = read_to_host(bytes);
            if (!message || !peer.requests.allow(now_s_) || !hear(peer, *message)) {
                return peer.dismiss(Reason::broke_protocol);
            }
        }
        if (peer.room != nullptr) peer.room->hear(peer, opened);
    }

    /// Returns false if the message has no place here.
    static bool hear(Peer& peer, const ToHost& message) {
        if (peer.room != nullptr) {
            peer.room->hear(peer, message);
            return true;
        }
        const Join* join = std::get_if<Join>(&message);
        if (join == nullptr || peer.join || !proves_identity(*join, peer.connection.session())) return false;
        peer.join = *join;
        return true;
    }

    /// Lets the peer in or sees it out, and returns true if it has gone.
    bool attend(Peer& peer) {
        if (has_timed_out(peer, now_s_) || peer.connection.backlog() > longest_backlog)
            peer.dismiss(Reason::timed_out);
        if (peer.join && peer.room == nullptr && !peer.dismissal)
            reception.consider(peer, switchboard.peers(), rooms, now_s_);
        if (!peer.dismissal) return false;
        if (peer.dismissal != Reason::left) see_off(peer, switchboard.socket(), *peer.dismissal);
        if (peer.room != nullptr) {
            peer.room->remove(peer, *peer.dismissal);
        } else if (peer.join) {
            programme.log(fmt::format("{} from {} is told: {}", peer.join->name.view(),
                                      peer.connection.remote().text(), explain(*peer.dismissal)));
        }
        return true;
    }

    Fingerprint key_;
    double now_s_ = 0;
};

Host::Host(const Identity& identity, HostOptions options, HostObserver observer)
    : venue_(std::make_unique<Venue>(identity, std::move(options), std::move(observer))) {}

Host::~Host() {
    Switchboard& switchboard = venue_->switchboard;
    for (auto& [id, peer] : switchboard.peers()) see_off(peer, switchboard.socket(), Reason::host_closed);
}

double Host::update(double now_s) {
    return venue_->update(now_s);
}

void Host::wait(double seconds) const {
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(seconds, gathering_s)));
    venue_->switchboard.wait(seconds - gathering_s);
}

Address Host::address() const {
    return venue_->switchboard.address();
}

std::vector<Address> Host::addresses() const {
    const Address bound = address();
    if (!bound.is_any()) return {bound};
    std::vector<Address> addresses = own_addresses(bound.port);
    std::erase_if(addresses, [&](const Address& it) {
        return (bound.is_v4() && !it.is_v4()) || (venue_->programme.options.lan_only && !it.is_local());
    });
    if (addresses.empty()) addresses.push_back(Address::loopback(bound.port));
    return addresses;
}

std::vector<Lobby> Host::rooms() const {
    std::vector<Lobby> lobbies;
    for (const Room& room : venue_->rooms) lobbies.push_back(room.lobby());
    return lobbies;
}

std::optional<Address> Host::address_of(int member) const {
    const Peer* peer = venue_->find(member);
    return peer != nullptr ? std::optional(peer->connection.remote()) : std::nullopt;
}

HostStatistics Host::statistics() const {
    HostStatistics statistics = venue_->programme.statistics;
    statistics.ignored_datagrams = venue_->switchboard.ignored();
    return statistics;
}

bool Host::done() const {
    return !venue_->programme.has_matches_left() && std::ranges::all_of(venue_->rooms, &Room::is_settled);
}

ServerInfo Host::info() const {
    return venue_->describe();
}

void Host::report_to(const Address& rendezvous) {
    venue_->switchboard.report_to(rendezvous);
}

std::optional<Sighting> Host::sighting() const {
    return venue_->switchboard.sighting();
}

void Host::start(int room) {
    venue_->room(room).start();
}

void Host::stop(int room) {
    venue_->room(room).stop();
}

void Host::set_rotation(std::vector<Fixture> rotation) {
    HostOptions options = venue_->programme.options;
    options.rotation = std::move(rotation);
    check_options(options);
    venue_->programme.options = std::move(options);
    for (Room& room : venue_->rooms) room.replan(true);
}

void Host::set_balanced(bool balanced) {
    venue_->programme.options.balanced = balanced;
    for (Room& room : venue_->rooms) room.replan(false);
}

void Host::announce(std::string_view text) {
    for (Room& room : venue_->rooms) room.announce(printable(text));
}

int Host::free_rooms() const {
    const Programme& programme = venue_->programme;
    const auto rooms = static_cast<int>(std::ranges::count_if(venue_->rooms, &Room::is_free));
    const std::optional<int> most = programme.options.max_matches;
    return most ? std::min(rooms, *most - programme.matches_started) : rooms;
}

void Host::book(const Booking& booking) {
    if (free_rooms() <= 0) throw Error("no room is free");
    std::ranges::find_if(venue_->rooms, &Room::is_free)->book(booking);
}

std::vector<BookingReport> Host::bookings() const {
    std::vector<BookingReport> reports;
    for (const Room& room : venue_->rooms) {
        if (const Attendance* attendance = room.attendance()) reports.push_back(attendance->report());
    }
    return reports;
}

bool Host::kick(int member) {
    Peer* peer = venue_->find(member);
    if (peer != nullptr) peer->dismiss(Reason::kicked);
    return peer != nullptr;
}

bool Host::ban(int member) {
    Peer* peer = venue_->find(member);
    if (peer == nullptr) return false;
    peer->dismiss(Reason::banned);
    bans().add(
        {peer->join->key, peer->connection.remote().household(), std::string(peer->join->name.view())});
    return true;
}

Bans& Host::bans() {
    return venue_->reception.bans();
}

}  // namespace recess::net
