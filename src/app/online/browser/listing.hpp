#pragma once

// The rows of the server browser, and how they are sifted and sorted.

#include <climits>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "net/discovery.hpp"

namespace recess::app {

struct Listing {
    net::FoundServer server;
    std::string address;    ///< As shown. It also tells one row from another.
    std::string favourite;  ///< The address under which it is starred, if it is.
    bool answering = true;  ///< Only a favourite is listed without.

    /// Whether there is more to say of it than its name and address.
    bool described() const { return answering && server.compatible; }
    bool full() const { return server.info.players >= server.info.seats; }
    bool pinged() const { return server.ping_path != net::PingPath::unmeasured; }
    /// Until it is pinged, longer than any.
    int ping_ms() const { return pinged() ? static_cast<int>(std::lround(server.ping_s * 1000)) : INT_MAX; }
    std::string_view name() const { return server.info.name.empty() ? address : server.info.name.view(); }
};

/// What is empty or false lets every server through.
struct ServerFilter {
    std::string game;  ///< Its title.
    std::string mode;
    std::string map;
    std::string region;  ///< As its hub has it.
    std::optional<int> most_ping_ms;
    std::optional<bool> password;
    bool not_full = false;
    bool favourite = false;

    bool admits(const Listing& listing) const;
    bool operator==(const ServerFilter&) const = default;
};

enum class ServerColumn : std::uint8_t { name, game, mode, map, players, ping };

struct ServerOrder {
    ServerColumn column = ServerColumn::name;
    bool reversed = false;  ///< From Z to A, the emptiest first or the slowest first.

    bool operator==(const ServerOrder&) const = default;
};

/// What a row says in a column.
std::string cell_text(const Listing& listing, ServerColumn column);

/// Those on the player's network come first and those that cannot be joined last, whatever the order.
std::vector<Listing> arranged(const std::vector<Listing>& listings, const ServerFilter& filter,
                              ServerOrder order);

}  // namespace recess::app
