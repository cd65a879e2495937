#include "hub/core/keys.hpp"

#include <algorithm>
#include <array>

#include "hub/store/store.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub {

std::string_view name_of(Standing standing) {
    constexpr std::array names{"ordinary", "banned", "trusted"};
    return names.at(static_cast<std::size_t>(standing));
}

void migrate_keys(sql::Database& db) {
    migrate(db, "keys", {R"(
        CREATE TABLE secrets (name TEXT PRIMARY KEY, secret BYTEA NOT NULL);
        CREATE TABLE standings (key TEXT PRIMARY KEY, standing TEXT NOT NULL);
        CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE signatures (nonce TEXT PRIMARY KEY, time_ms BIGINT NOT NULL);
        CREATE INDEX signatures_by_time ON signatures (time_ms);
    )"});
}

net::Identity hub_identity(sql::Database& db) {
    net::SecretKey seed = net::random_key();
    db.run("INSERT INTO secrets VALUES ('identity', ?) ON CONFLICT DO NOTHING", {sql::Blob(seed)});
    db.run("SELECT secret FROM secrets WHERE name = 'identity'", {}, [&](const sql::Row& row) {
        const std::vector<std::uint8_t> stored = row.bytes(0);
        if (stored.size() != seed.size()) throw Error("the hub's key in the database is damaged");
        std::ranges::copy(stored, seed.begin());
    });
    return net::Identity(seed);
}

Standing standing_of(sql::Database& db, const net::PublicKey& key) {
    Standing found = Standing::ordinary;
    db.run("SELECT standing FROM standings WHERE key = ?", {net::key_text(key)}, [&](const sql::Row& row) {
        found = row.text(0) == name_of(Standing::trusted) ? Standing::trusted : Standing::banned;
    });
    return found;
}

void set_standing(sql::Database& db, const net::PublicKey& key, Standing standing) {
    if (standing == Standing::ordinary) {
        db.run("DELETE FROM standings WHERE key = ?", {net::key_text(key)});
        return;
    }
    db.run("INSERT INTO standings VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET standing = ?2",
           {net::key_text(key), name_of(standing)});
}

void remember_name(sql::Database& db, const net::PublicKey& key, std::string_view name) {
    db.run(
        "INSERT INTO players VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET name = ?2 "
        "WHERE players.name <> ?2",
        {net::key_text(key), name});
}

}  // namespace recess::hub
