#include "hub_api/servers/finding.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "net/pinging.hpp"
#include "net/wire/greeting.hpp"

namespace recess::hub_api {
namespace {

constexpr std::size_t most_rendezvous = 64;
constexpr std::size_t longest_find = 64;

net::FoundServer found_from(const ListedServer& server, const net::Address& rendezvous) {
    const std::optional<net::Address> seen = net::Address::parse(server.address);
    if (!seen) throw Error("the hub lists a server at '{}', which is no address", server.address);
    // One on the hub's own machine or network is, from further off, where the hub is.
    const bool is_beside_hub =
        (seen->is_loopback() && !rendezvous.is_loopback()) || (seen->is_local() && !rendezvous.is_local());
    return {.address = is_beside_hub ? net::Address{rendezvous.ip, seen->port} : *seen,
            .info = {.name = {server.name},
                     .key = net::fingerprint(server.key),
                     .bill = {{server.game}, {server.mode}, {server.map}},
                     .game_version = server.game_version,
                     .phase = server.phase,
                     .players = server.players,
                     .seats = server.seats,
                     .spectators = server.spectators,
                     .rooms = server.rooms,
                     .password = server.password},
            .compatible = server.protocol == net::protocol_version,
            .introduction = net::Introduction{rendezvous, *seen},
            .ping_path = net::PingPath::unmeasured,
            .region = {server.region}};
}

std::vector<ListedServer> fetch_servers(Client& hub, const SurveyProgress& progress) {
    std::vector<ListedServer> servers;
    std::set<std::string> addresses;  // A server may move from one page to the next between two requests.
    for (int offset = 0; offset < most_surveyed && progress({}); offset += longest_page) {
        ServerPage page = hub.ask(get_servers, {.offset = offset, .limit = longest_page});
        for (ListedServer& server : page.servers) {
            if (addresses.insert(server.address).second) servers.push_back(std::move(server));
        }
        if (offset + longest_page >= page.total) break;
    }
    return servers;
}

/// The listed servers, and the round trips that give their pings: to each rendezvous, and to each server that
/// a stranger can reach.
class Survey {
public:
    void add(const ListedServer& server, const Url& hub) {
        const std::optional<std::size_t> rendezvous = rendezvous_target(server.rendezvous, hub);
        if (!rendezvous) return;
        const net::FoundServer& added = found.emplace_back(found_from(server, targets[*rendezvous]));
        uses_[*rendezvous].push_back(
            {found.size() - 1, net::PingPath::through_hub, server.rendezvous_ping_ms / 1000.0});
        if (!server.reachable) return;
        targets.push_back(added.address);
        uses_.push_back({{found.size() - 1, net::PingPath::direct, 0}});
    }

    void hear(std::size_t target, double round_trip_s) {
        for (const Use& use : uses_[target]) {
            net::FoundServer& server = found[use.server];
            if (server.ping_path == net::PingPath::direct) continue;
            server.ping_path = use.path;
            server.ping_s = round_trip_s + use.onward_s;
        }
    }

    std::vector<net::FoundServer> found;
    std::vector<net::Address> targets;

private:
    struct Use {
        std::size_t server = 0;
        net::PingPath path{};
        double onward_s = 0;
    };

    /// Nothing if its name is unknown: one lost copy of the hub must not hide the others' servers.
    std::optional<std::size_t> rendezvous_target(const std::string& place, const Url& hub) {
        if (const auto known = places_.find(place); known != places_.end()) return known->second;
        if (places_.size() == most_rendezvous) return std::nullopt;
        std::optional<std::size_t>& target = places_[place];
        try {
            targets.push_back(rendezvous_address(place, hub));
        } catch (const Error&) {
            return std::nullopt;
        }
        uses_.emplace_back();
        return target = targets.size() - 1;
    }

    std::vector<std::vector<Use>> uses_;  ///< Of each target's round trip.
    std::map<std::string, std::optional<std::size_t>> places_;
};

}  // namespace

net::Address rendezvous_address(std::string_view place, const Url& hub) {
    const bool is_v6 = hub.host.find(':') != std::string::npos;
    const std::string host = !place.starts_with(':') ? "" : (is_v6 ? "[" + hub.host + "]" : hub.host);
    const std::vector<net::Address> addresses = net::resolve(host + std::string(place));
    const auto v4 = std::ranges::find_if(addresses, &net::Address::is_v4);
    return v4 != addresses.end() ? *v4 : addresses.front();
}

net::Destination destination_of(const ListedServer& server, const Url& hub) {
    return found_from(server, rendezvous_address(server.rendezvous, hub)).destination();
}

net::Destination with_introduction(Client& hub, net::Destination known) {
    if (!known.server) return known;
    try {
        std::optional<net::Introduction> best;
        for (const ListedServer& server :
             hub.ask(get_servers, {.find = fingerprint_text(*known.server)}).servers) {
            if (net::fingerprint(server.key) != known.server) continue;
            const net::Destination listed = destination_of(server, hub.url());
            if (!best || std::ranges::count(known.addresses, listed.addresses.front()) > 0)
                best = listed.introduction;
        }
        if (best) known.introduction = best;
    } catch (const Error&) {
        return known;
    }
    return known;
}

net::Destination find_destination(std::string_view text, const std::optional<Url>& hub) {
    if (!hub) return net::find_destination(text);
    Client client(*hub);
    return find_on_hub(client, text);
}

net::Destination find_on_hub(Client& hub, std::string_view text) {
    if (net::holds_invite(text)) {
        const net::Destination invited = net::find_destination(text);
        // A game on the player's own network is none of a distant hub's business.
        const bool is_private = std::ranges::all_of(invited.addresses, &net::Address::is_local);
        return is_private ? invited : with_introduction(hub, invited);
    }

    const std::optional<net::Address> address = net::Address::parse(text);
    ServerPage page;
    try {
        if (!text.empty() && text.size() <= longest_find)
            page = hub.ask(get_servers, {.find = address ? address->text() : std::string(text)});
    } catch (const Refusal&) {
        if (!address) throw;
    }
    // Anybody may call a server after another's address or key.
    if (address || net::parse_key(text))
        std::erase_if(page.servers, [&](const ListedServer& it) {
            return address ? it.address != address->text() : it.key != net::parse_key(text);
        });
    if (page.servers.size() == 1) return destination_of(page.servers.front(), hub.url());
    if (address) return {{*address}};
    throw Error("the hub lists {} called \"{}\"; `recess servers --hub {}` gives each one's address",
                page.servers.empty() ? "no server" : "several servers", printable(text), hub.url().text());
}

std::vector<net::FoundServer> survey(Client& hub, const SurveyProgress& progress) {
    const std::vector<ListedServer> listed = fetch_servers(hub, progress);
    if (!progress({})) return {};
    Survey servers;
    for (const ListedServer& server : listed) servers.add(server, hub.url());
    net::ping_each(
        servers.targets, [&](std::size_t target, double round_trip_s) { servers.hear(target, round_trip_s); },
        [&] { return progress(servers.found); });
    return std::move(servers.found);
}

}  // namespace recess::hub_api
