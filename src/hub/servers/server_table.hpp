#pragma once

// `servers` has a row for each key and port. Only an address that has answered a challenge is ever in it.

#include <optional>
#include <vector>

#include "hub_api/servers.hpp"
#include "sql/database.hpp"

namespace recess::hub {

/// After the last heartbeat.
inline constexpr std::int64_t listing_life_ms = 45'000;

void migrate_servers(sql::Database& db);

/// In place of its own row, and of any other at its address.
void store_server(sql::Database& db, const hub_api::ListedServer& server, int port, std::int64_t now_ms);
/// How many other servers have rows from the same household.
std::int64_t neighbours_of(sql::Database& db, const hub_api::ListedServer& server, int port);

/// In no order, and without those that are banned.
std::vector<hub_api::ListedServer> live_servers(sql::Database& db, std::int64_t now_ms);
/// With port 0, whichever of the key's was heard last.
std::optional<hub_api::ListedServer> listed_server(sql::Database& db, const std::string& key, int port,
                                                   std::int64_t now_ms);

}  // namespace recess::hub
