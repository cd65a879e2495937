#include "net/host/reception.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace recess::net {
namespace {

constexpr double silent_as_a_ghost_s = 2;

std::optional<Reason> version_objection(const Join& join, const std::vector<Fixture>& rotation) {
    for (const Fixture& fixture : rotation) {
        const GameInfo& info = fixture.rules->info();
        const GameVersion* theirs =
            std::ranges::find(join.games, schema::Text<16>(info.name), &GameVersion::game);
        if (theirs == join.games.end() || theirs->version < info.version) return Reason::client_outdated;
        if (theirs->version > info.version) return Reason::server_outdated;
    }
    return std::nullopt;
}

/// Two copies of the game on one machine share a key, so a member with the newcomer's key and name is either
/// a twin or what a crash left behind. A twin will be heard again in a moment.
bool may_be_ghost_of(const Peer& newcomer, const Peer& other) {
    if (other.room == nullptr || other.join->key != newcomer.join->key ||
        other.join->name != newcomer.join->name) {
        return false;
    }
    const Lobby& lobby = other.room->lobby();
    const Member& member = *lobby.find(other.member);
    const bool busy_loading = lobby.phase != Phase::lobby && !member.loaded;
    return !member.host && !busy_loading && other.connection.heard_s() <= newcomer.arrived_s;
}

}  // namespace

Reception::Reception(const PublicKey& host, Programme& programme)
    : host_(host), programme_(&programme), bans_(programme.options.bans_file) {
    if (!programme.options.password.empty()) password_ = stretch_password(programme.options.password, host);
}

std::optional<Reason> Reception::objection(const Peer& peer,
                                           const std::map<std::uint32_t, Peer>& peers) const {
    const Join& join = *peer.join;
    if (const auto outdated = version_objection(join, programme_->options.rotation)) return outdated;
    if (join.key == host_) return std::nullopt;
    const Address& address = peer.connection.remote();
    if (bans_.bars(join.key, address)) return Reason::banned;
    if (password_ &&
        !same_secret(join.password_proof, password_proof(*password_, peer.connection.session()))) {
        return join.password_proof == Digest{} ? Reason::password_needed : Reason::wrong_password;
    }
    const auto housemates = std::ranges::count_if(peers, [&](const auto& it) {
        return it.second.room != nullptr && it.second.connection.remote().household() == address.household();
    });
    if (!address.is_loopback() && housemates >= programme_->options.max_per_address) return Reason::full;
    return std::nullopt;
}

Room* Reception::booked_room(const Join& join, std::deque<Room>& rooms) const {
    const Ticket& ticket = join.ticket;
    const auto room = std::ranges::find_if(rooms, [&](const Room& it) {
        const Attendance* attendance = it.attendance();
        return attendance != nullptr && attendance->booking().match == ticket.match &&
               attendance->keeps(ticket.seat) &&
               ticket.is_genuine(attendance->booking().hub, host_, join.key);
    });
    return room != rooms.end() ? &*room : nullptr;
}

void Reception::consider(Peer& peer, std::map<std::uint32_t, Peer>& peers, std::deque<Room>& rooms,
                         double now_s) {
    if (const std::optional<Reason> reason = objection(peer, peers)) return peer.dismiss(*reason);
    const Join& join = *peer.join;
    const bool has_ticket = join.ticket.match != 0;
    Room* room = has_ticket ? booked_room(join, rooms) : nullptr;
    if (has_ticket && room == nullptr) return peer.dismiss(Reason::bad_ticket);
    for (auto& [id, other] : peers) {
        if (has_ticket && other.room == room && other.join->ticket.seat == join.ticket.seat)
            return other.dismiss(Reason::replaced);
        if (!may_be_ghost_of(peer, other)) continue;
        if (now_s - other.connection.heard_s() > silent_as_a_ghost_s) other.dismiss(Reason::replaced);
        return;
    }

    const Fingerprint key = fingerprint(join.key);
    if (!has_ticket) {
        const bool chosen = join.room >= 0 && join.room < std::ssize(rooms);
        room = chosen ? &rooms[join.room] : choose_room(rooms, key, join.spectate);
        if (room == nullptr || !room->has_place_for(key, join.spectate)) return peer.dismiss(Reason::full);
    }

    const bool host = join.key == host_ && std::ranges::none_of(room->lobby().members, &Member::host);
    programme_->log(fmt::format("{} comes from {} as player {}, with key {}", join.name.view(),
                                peer.connection.remote().text(), ++last_member_, key_text(join.key)));
    room->admit(peer, {.id = last_member_, .name = join.name, .key = key, .look = join.look, .host = host},
                join.spectate && !has_ticket);
}

Room* choose_room(std::deque<Room>& rooms, const Fingerprint& key, bool spectate) {
    const auto appeal = [&](const Room& room) {
        const int players = room.lobby().players();
        const bool waiting = room.lobby().phase == Phase::lobby;
        return std::tuple(room.has_place_for(key, spectate), room.remembers(key), players > 0,
                          waiting != spectate, players);
    };
    Room& best = *std::ranges::max_element(rooms, {}, appeal);
    return best.has_place_for(key, spectate) ? &best : nullptr;
}

}  // namespace recess::net
