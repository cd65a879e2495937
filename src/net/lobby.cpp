#include "net/lobby.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace recess::net {

std::string_view phase_name(Phase phase) {
    constexpr std::array<std::string_view, 4> names{"lobby", "loading", "playing", "results"};
    return names.at(static_cast<std::size_t>(phase));
}

const Member* Lobby::find(int id) const {
    const Member* found = std::ranges::find(members, id, &Member::id);
    return found != members.end() ? found : nullptr;
}

int Lobby::seats() const {
    return std::min(std::accumulate(team_seats.begin(), team_seats.end(), 0), max_players);
}

int Lobby::players() const {
    return static_cast<int>(members.size()) - players_in(no_team);
}

int Lobby::players_in(int team) const {
    return static_cast<int>(std::ranges::count(members, team, &Member::team));
}

bool Lobby::may_join(const Member& member, int team) const {
    if (team == no_team) return true;
    if (team < 0 || team >= std::ssize(team_seats)) return false;
    if (member.team == no_team && players() >= seats()) return false;
    const auto others_in = [&](int which) { return players_in(which) - (member.team == which ? 1 : 0); };
    if (others_in(team) >= team_seats[team]) return false;
    for (int rival = 0; balanced && rival < std::ssize(team_seats); ++rival) {
        if (others_in(rival) < std::min(others_in(team), team_seats[rival])) return false;
    }
    return true;
}

std::string explain(Reason reason) {
    switch (reason) {
        case Reason::left: return "You left.";
        case Reason::no_reply:
            return "The server did not answer. Check the address, that it is running, and that its UDP port "
                   "is open in its firewall and router.";
        case Reason::timed_out:
            return "The connection to the host was lost. Join again to get your seat back.";
        case Reason::wrong_server:
            return "A different server is at that address. Ask the host for a new invite.";
        case Reason::client_outdated:
            return "The server has a newer version of Recess. Update yours to join.";
        case Reason::server_outdated:
            return "The server has an older version of Recess. Its host must update.";
        case Reason::password_needed: return "The server needs a password. Ask its host for it.";
        case Reason::wrong_password: return "The password is wrong. Ask the host for it.";
        case Reason::full: return "The server is full. Try again later, or join as a spectator.";
        case Reason::banned: return "You are banned from this server.";
        case Reason::kicked: return "The host removed you from the server.";
        case Reason::replaced: return "You joined again from elsewhere, and that took your place.";
        case Reason::host_closed: return "The host closed the server.";
        case Reason::bad_ticket: return "The server has no seat for your ticket. That match may be over.";
        case Reason::match_over: return "The match is over.";
        case Reason::forfeited:
            return "You were away from a ranked match for a minute, which counts as leaving it.";
        case Reason::broke_protocol: break;
    }
    return "The connection was closed, because one side sent what the other could not accept.";
}

}  // namespace recess::net
