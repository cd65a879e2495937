#pragma once

// Who plays where, under what name: plain functions of a lobby.

#include <optional>
#include <span>
#include <string_view>

#include "net/lobby.hpp"

namespace recess::net {

/// `wanted` without spaces at its ends, and with a number after it if somebody in the lobby has it.
Name unique_name(const Lobby& lobby, std::string_view wanted);

/// `wanted`, unless it is the look that everybody starts with and is taken: then the first that is not.
int distinct_look(const Lobby& lobby, int wanted);

/// The team with the fewest people that has a seat for a newcomer, or `no_team`.
int emptiest_team(const Lobby& lobby);

/// Fits the players to the teams' seats, and evens the teams out if they are to be balanced. The latest to
/// arrive are the ones who move, or who watch.
void fit_teams(Lobby& lobby);

/// `bots`, with each of `people`, by seat, in their place. A bot that looks like one of them becomes a
/// character who has been left out.
Roster cast(const Roster& bots, std::span<const std::optional<Seat>> people);

}  // namespace recess::net
