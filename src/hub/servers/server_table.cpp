#include "hub/servers/server_table.hpp"

#include <algorithm>

#include "hub/store/store.hpp"
#include "net/address.hpp"

namespace recess::hub {
namespace {

const std::string& select_live_servers() {
    static const std::string sql = R"(
        SELECT name, game, mode, map, address, players, seats, spectators, rooms, phase, password, region, protocol,
               game_version, reachable, rendezvous, rendezvous_ping_ms, key
        FROM servers WHERE heard_ms > ? AND key NOT IN (SELECT key FROM standings WHERE standing = 'banned'))";
    return sql;
}

hub_api::ListedServer server_in(const sql::Row& row) {
    const auto phase =
        static_cast<net::Phase>(std::clamp(row.number(9), 0, static_cast<int>(net::Phase::results)));
    return {{row.text(0), row.text(1), row.text(2), row.text(3), row.text(4), row.number(5), row.number(6),
             row.number(7), row.number(8), phase, row.number(10) != 0, row.text(11), row.number(12),
             row.number(13), row.number(14) != 0, row.text(15), row.number(16)},
            net::parse_key(row.text(17)).value_or(net::PublicKey{})};
}

std::string household_of(const hub_api::Server& server) {
    return net::Address::parse(server.address).value_or(net::Address{}).household().ip_text();
}

}  // namespace

void migrate_servers(sql::Database& db) {
    migrate(db, "servers", {R"(
        CREATE TABLE servers (
            key TEXT NOT NULL, port BIGINT NOT NULL, heard_ms BIGINT NOT NULL, household TEXT NOT NULL,
            name TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL, map TEXT NOT NULL, address TEXT NOT NULL,
            players BIGINT NOT NULL, seats BIGINT NOT NULL, spectators BIGINT NOT NULL, rooms BIGINT NOT NULL,
            phase BIGINT NOT NULL, password BIGINT NOT NULL, region TEXT NOT NULL, protocol BIGINT NOT NULL,
            game_version BIGINT NOT NULL, reachable BIGINT NOT NULL, rendezvous TEXT NOT NULL,
            rendezvous_ping_ms BIGINT NOT NULL,
            PRIMARY KEY (key, port));
        CREATE INDEX servers_by_address ON servers (household, address);
    )"});
}

void store_server(sql::Database& db, const hub_api::ListedServer& server, int port, std::int64_t now_ms) {
    const std::string key = net::key_text(server.key);
    const std::string household = household_of(server);
    db.run("DELETE FROM servers WHERE household = ? AND address = ? AND (key <> ? OR port <> ?)",
           {household, server.address, key, port});
    db.run(R"(INSERT INTO servers
              VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21)
              ON CONFLICT (key, port) DO UPDATE SET heard_ms = ?3, household = ?4, name = ?5, game = ?6, mode = ?7,
                  map = ?8, address = ?9, players = ?10, seats = ?11, spectators = ?12, rooms = ?13, phase = ?14,
                  password = ?15, region = ?16, protocol = ?17, game_version = ?18, reachable = ?19,
                  rendezvous = ?20, rendezvous_ping_ms = ?21)",
           {key,
            port,
            now_ms,
            household,
            server.name,
            server.game,
            server.mode,
            server.map,
            server.address,
            server.players,
            server.seats,
            server.spectators,
            server.rooms,
            static_cast<int>(server.phase),
            server.password ? 1 : 0,
            server.region,
            server.protocol,
            server.game_version,
            server.reachable ? 1 : 0,
            server.rendezvous,
            server.rendezvous_ping_ms});
}

std::int64_t neighbours_of(sql::Database& db, const hub_api::ListedServer& server, int port) {
    return db.number(
        "SELECT COUNT(*) FROM servers WHERE household = ? AND address <> ? AND (key <> ? OR port <> ?)",
        {household_of(server), server.address, net::key_text(server.key), port});
}

std::vector<hub_api::ListedServer> live_servers(sql::Database& db, std::int64_t now_ms) {
    std::vector<hub_api::ListedServer> servers;
    db.run(select_live_servers(), {now_ms - listing_life_ms},
           [&](const sql::Row& row) { servers.push_back(server_in(row)); });
    return servers;
}

std::optional<hub_api::ListedServer> listed_server(sql::Database& db, const std::string& key, int port,
                                                   std::int64_t now_ms) {
    std::optional<hub_api::ListedServer> server;
    db.run(select_live_servers() + " AND key = ? AND ? IN (0, port) ORDER BY heard_ms DESC LIMIT 1",
           {now_ms - listing_life_ms, key, port}, [&](const sql::Row& row) { server = server_in(row); });
    return server;
}

}  // namespace recess::hub
