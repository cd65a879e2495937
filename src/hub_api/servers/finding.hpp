#pragma once

// From a hub's list to a way in. All of it may block, and throws an Error that says what is wrong.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "hub_api/client/client.hpp"
#include "hub_api/servers.hpp"
#include "net/discovery.hpp"

namespace recess::hub_api {

inline constexpr int most_surveyed = 5000;

/// Of a `RendezvousPlace`. IPv4 if there is a choice, as every guest has that.
net::Address rendezvous_address(std::string_view place, const Url& hub);

net::Destination destination_of(const ListedServer& server, const Url& hub);

/// With the hub's present way to that server, if it has one. It throws nothing, as a known server needs no
/// hub.
net::Destination with_introduction(Client& hub, net::Destination known);

/// Reads a listed server's name, address or key, or an invite. An invite or an address that the hub cannot
/// help with still leads straight to its server.
net::Destination find_on_hub(Client& hub, std::string_view text);
/// Without a hub, this is `net::find_destination`.
net::Destination find_destination(std::string_view text, const std::optional<Url>& hub);

/// It is asked often, with the list so far. Returning false ends the survey.
using SurveyProgress = std::function<bool(std::span<const net::FoundServer>)>;

/// The first `most_surveyed` of the hub's servers, each with its ping measured.
std::vector<net::FoundServer> survey(Client& hub, const SurveyProgress& progress);

}  // namespace recess::hub_api
