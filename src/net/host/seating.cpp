#include "net/host/seating.hpp"

#include "core/looks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

namespace recess::net {

Name unique_name(const Lobby& lobby, std::string_view wanted) {
    wanted.remove_prefix(std::min(wanted.find_first_not_of(' '), wanted.size()));
    wanted = wanted.empty() ? "Player" : wanted.substr(0, wanted.find_last_not_of(' ') + 1);
    Name name = wanted;
    for (int copy = 2; std::ranges::count(lobby.members, name, &Member::name) > 0; ++copy) {
        const std::string number = fmt::format(" {}", copy);
        name = std::string_view(std::string(schema::fit_text(wanted, Name::capacity() - number.size())) +
                                number);
    }
    return name;
}

int distinct_look(const Lobby& lobby, int wanted) {
    if (wanted != 0) return wanted;
    int look = 0;
    while (std::ranges::count(lobby.members, look, &Member::look) > 0) ++look;
    return look;
}

int emptiest_team(const Lobby& lobby) {
    int best = no_team;
    for (int team = 0; team < std::ssize(lobby.team_seats); ++team) {
        const bool emptier = best == no_team || lobby.players_in(team) < lobby.players_in(best);
        if (emptier && lobby.may_join({}, team)) best = team;
    }
    return best;
}

void fit_teams(Lobby& lobby) {
    for (std::size_t i = lobby.members.size(); i-- > 0;) {
        Member& member = lobby.members[i];
        const int team = std::exchange(member.team, no_team);
        member.team = lobby.may_join(member, team) ? team : emptiest_team(lobby);
    }
}

Roster cast(const Roster& bots, std::span<const std::optional<Seat>> people) {
    const auto is_copied = [&](const Seat& bot) {
        return std::ranges::any_of(
            people, [&](const auto& person) { return person && looks::same_face(person->look, bot.look); });
    };
    schema::List<Seat, max_seats> left_out;
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        if (people[seat] && !is_copied(bots.seats[seat])) left_out.push_back(bots.seats[seat]);
    }
    Roster roster = bots;
    for (std::size_t index = 0; index < people.size(); ++index) {
        Seat& seat = roster.seats[index];
        if (!people[index] && !is_copied(seat)) continue;
        // There are enough: n people copy at most n looks, and have taken n bots' places.
        const Seat player = people[index] ? *people[index] : left_out.back();
        if (!people[index]) left_out.pop_back();
        seat.name = player.name;
        seat.look = player.look;
        seat.bot = player.bot;
    }
    return roster;
}

}  // namespace recess::net
