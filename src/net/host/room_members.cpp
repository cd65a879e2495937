#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/host/room.hpp"
#include "net/host/seating.hpp"

namespace recess::net {
namespace {

constexpr double ping_period_s = 2;

std::string_view parting_words(Reason reason) {
    switch (reason) {
        case Reason::left: return "left";
        case Reason::match_over: return "went home";
        case Reason::forfeited: return "was away for too long";
        case Reason::kicked: return "was removed by the host";
        case Reason::banned: return "was banned";
        case Reason::broke_protocol: return "was dropped for breaking the protocol";
        default: return "lost the connection";
    }
}

ChatLine notice_of(std::string_view text) {
    return {.text = text};
}

}  // namespace

Member& Room::member_of(const Peer& peer) {
    return *std::ranges::find(lobby_.members, peer.member, &Member::id);
}

int Room::vacant_seat(int team) const {
    for (int seat = 0; seat < std::ssize(next_.bots.seats); ++seat) {
        const auto keeps = [&](const LeftSeat& left) {
            return left.seat == seat && now_s_ < left.kept_until_s;
        };
        const bool taken = std::ranges::count(lobby_.members, seat, &Member::seat) > 0;
        if (next_.bots.seats[seat].team == team && !taken && std::ranges::none_of(left_seats_, keeps))
            return seat;
    }
    return no_seat;
}

/// For somebody who comes during a match.
int Room::seat_for(const Fingerprint& key) const {
    if (lobby_.players() >= lobby_.seats()) return no_seat;
    const auto left = std::ranges::find(left_seats_, key, &LeftSeat::key);
    if (left != left_seats_.end()) return left->seat;
    int seat = vacant_seat(emptiest_team(lobby_));
    for (int team = 0; seat == no_seat && team < std::ssize(lobby_.team_seats); ++team)
        seat = vacant_seat(team);
    return seat;
}

bool Room::remembers(const Fingerprint& key) const {
    return std::ranges::count(left_seats_, key, &LeftSeat::key) > 0;
}

bool Room::has_place_for(const Fingerprint& key, bool spectate) const {
    if (lobby_.members.full() || attendance_) return false;
    // Spectators may not crowd out those who could still come to play.
    if (spectate) return lobby_.players_in(no_team) < max_members - max_seats;
    return authority_ ? seat_for(key) != no_seat : emptiest_team(lobby_) != no_team;
}

void Room::admit(Peer& peer, Member member, bool spectate) {
    member.name = unique_name(lobby_, member.name.view());
    member.look = distinct_look(lobby_, member.look);
    if (attendance_) {
        const int seat = peer.join->ticket.seat;
        attendance_->arrive(seat);
        member.team = next_.bots.seats[seat].team;
        member.seat = authority_ ? seat : no_seat;
    } else if (!spectate && authority_) {
        member.seat = seat_for(member.key);
        member.team = next_.bots.seats[member.seat].team;
        std::erase_if(left_seats_, [&](const LeftSeat& left) { return left.seat == member.seat; });
    } else if (!spectate) {
        member.team = emptiest_team(lobby_);
    }
    peer.room = this;
    peer.member = member.id;
    peers_.push_back(&peer);
    lobby_.members.push_back(member);
    if (authority_) authority_->seat(peer, member);
    lobby_changed_ = true;
    tell_lobby();
    announce(fmt::format("{} {}.", member.name.view(), spectate ? "is watching" : "joined"));
}

void Room::remove(const Peer& peer, Reason reason) {
    const Member member = member_of(peer);
    const bool dropped = reason == Reason::timed_out || reason == Reason::replaced;
    if (authority_) authority_->remove(peer, dropped);
    if (attendance_) {
        excuse_finishers();
        attendance_->depart(peer.join->ticket.seat, dropped);
    } else if (member.seat != no_seat) {
        left_seats_.push_back({member.key, member.seat, dropped ? now_s_ + seat_kept_s : now_s_});
    }
    lobby_.members.erase(&member_of(peer));
    std::erase(peers_, &peer);
    lobby_changed_ = true;
    announce(fmt::format("{} {}.", member.name.view(), parting_words(reason)));
}

void Room::announce(const std::string& notice) {
    for (Peer* peer : peers_) peer->tell(notice_of(notice));
    log(notice);
}

void Room::tell_lobby() {
    if (request_granted_ && news_of_requests_.allow(now_s_)) lobby_changed_ = true;
    const bool pings_due = now_s_ >= pings_due_s_;
    if (!lobby_changed_ && !pings_due) return;
    Pings pings;
    for (const Peer* peer : peers_) {
        pings.ms.push_back(static_cast<int>(std::lround(peer->connection.rtt_s() * 1000)));
        member_of(*peer).ping_ms = pings.ms.back();
    }
    for (Peer* peer : peers_) peer->tell(lobby_changed_ ? ToClient(LobbyNews{peer->member, lobby_}) : pings);
    if (std::exchange(lobby_changed_, false)) request_granted_ = false;
    pings_due_s_ = now_s_ + ping_period_s;
}

std::vector<Peer*> Room::listeners(const Member& speaker, Audience audience) const {
    std::vector<Peer*> listeners;
    for (std::size_t i = 0; i < peers_.size(); ++i) {
        if (audience == Audience::all || lobby_.members[i].team == speaker.team)
            listeners.push_back(peers_[i]);
    }
    return listeners;
}

void Room::hear(Peer& peer, const Opened& opened) {
    if (authority_ && opened.datagram.inputs) authority_->hear(peer, *opened.datagram.inputs, opened.newest);
    for (const Voice& voice : opened.datagram.voices) {
        if (!peer.voice.allow(now_s_)) break;
        const VoiceFrame frame{peer.member, voice.audience, {voice.bytes.begin(), voice.bytes.end()}};
        for (Peer* listener : listeners(member_of(peer), voice.audience)) {
            if (listener != &peer) listener->connection.send_voice(frame);
        }
    }
}

void Room::hear(Peer& peer, const ToHost& message) {
    std::visit([&](const auto& request) { grant(peer, request); }, message);
}

void Room::grant(Peer& peer, const Join& /*join*/) {
    peer.dismiss(Reason::broke_protocol);
}

void Room::grant(Peer& peer, const SetReady& request) {
    if (attendance_ || lobby_.phase == Phase::loading || lobby_.phase == Phase::playing) return;
    request_granted_ |= std::exchange(member_of(peer).ready, request.ready) != request.ready;
}

void Room::grant(Peer& peer, const ChooseTeam& request) {
    Member& member = member_of(peer);
    if (request.team == member.team) return;
    if (attendance_) return peer.tell(notice_of("The hub has chosen the teams of this match."));
    const int seat = authority_ ? vacant_seat(request.team) : no_seat;
    if (!lobby_.may_join(member, request.team) ||
        (authority_ && request.team != no_team && seat == no_seat)) {
        return peer.tell(notice_of("That team is full, or would have too many more players than another."));
    }
    member.team = request.team;
    member.seat = seat;
    std::erase_if(left_seats_, [&](const LeftSeat& left) { return left.seat == seat; });
    if (authority_) authority_->seat(peer, member);
    request_granted_ = true;
}

void Room::grant(Peer& peer, const SetAway& request) {
    if (authority_) authority_->set_away(peer, request.away);
}

void Room::grant(Peer& peer, const Say& request) {
    if (request.text.empty()) return;
    if (!peer.chat.allow(now_s_))
        return peer.tell(notice_of("That line was not sent: wait a moment between lines."));
    const Member& member = member_of(peer);
    const ChatLine line{member.id, member.name, member.team, request.audience, request.text};
    for (Peer* listener : listeners(member, request.audience)) listener->tell(line);
    log(fmt::format("<{}>{} {}", member.name.view(), request.audience == Audience::team ? " (team)" : "",
                    request.text.view()));
}

void Room::grant(Peer& peer, const Loaded& request) {
    if (!authority_ || request.match != authority_->number() || std::exchange(member_of(peer).loaded, true))
        return;
    authority_->send_state(peer);
    lobby_changed_ = true;
}

void Room::grant(Peer& peer, const Desynced& request) {
    if (!authority_ || request.match != authority_->number()) return;
    authority_->send_state(peer);
    if (!peer.chat.allow(now_s_)) return;  // It writes to the log as chat does.
    log(fmt::format(
        "{}'s state differed from the host's at tick {} with seed {}; this is a bug, so please report it",
        member_of(peer).name.view(), request.tick, next_.seed));
}

}  // namespace recess::net
