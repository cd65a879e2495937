#include "hub/matches/tables.hpp"

#include "hub/store/store.hpp"

namespace recess::hub {

void migrate_matches(sql::Database& db) {
    // A player alone is a party whose name is their key. `offers.games` is a list such as ",hoops,duel,".
    migrate(db, "matches", {R"(
        CREATE TABLE seekers (
            key TEXT PRIMARY KEY, party TEXT NOT NULL, seen_ms BIGINT NOT NULL, barred_until_ms BIGINT NOT NULL);
        CREATE INDEX seekers_by_party ON seekers (party);
        CREATE TABLE searches (
            party TEXT PRIMARY KEY, playlist TEXT NOT NULL, ranked BIGINT NOT NULL, region TEXT NOT NULL,
            maps BIGINT NOT NULL, since_ms BIGINT NOT NULL);
        CREATE TABLE offers (
            server TEXT NOT NULL, port BIGINT NOT NULL, games TEXT NOT NULL, free_rooms BIGINT NOT NULL,
            seen_ms BIGINT NOT NULL, rests_until_ms BIGINT NOT NULL, PRIMARY KEY (server, port));
        CREATE TABLE matches (
            id {id}, server TEXT NOT NULL, port BIGINT NOT NULL, playlist TEXT NOT NULL, ranked BIGINT NOT NULL,
            booking TEXT NOT NULL, state TEXT NOT NULL, changed_ms BIGINT NOT NULL);
        CREATE INDEX matches_by_server ON matches (server, port, state);
        CREATE INDEX matches_by_state ON matches (state, changed_ms);
        CREATE TABLE seats (
            match_id BIGINT NOT NULL, seat BIGINT NOT NULL, team BIGINT NOT NULL, key TEXT NOT NULL,
            holder TEXT UNIQUE, verdict TEXT, PRIMARY KEY (match_id, seat));
        CREATE INDEX seats_by_key ON seats (key);
    )"});
}

void withdraw_match(sql::Database& db, std::int64_t match) {
    if (db.run("DELETE FROM matches WHERE id = ? AND state = 'proposed'", {match}) > 0)
        db.run("DELETE FROM seats WHERE match_id = ?", {match});
}

void close_match(sql::Database& db, std::int64_t match, std::string_view state, std::int64_t now_ms) {
    db.run("UPDATE matches SET state = ?, changed_ms = ? WHERE id = ?", {state, now_ms, match});
    // Nobody checks in while they play. This keeps their parties, without passing them off as present.
    db.run(
        "UPDATE seekers SET seen_ms = ?1 WHERE seen_ms < ?1 AND key IN "
        "(SELECT holder FROM seats WHERE match_id = ?2)",
        {now_ms - freshly_heard_ms, match});
    db.run("UPDATE seats SET holder = NULL WHERE match_id = ?", {match});
}

std::vector<std::int64_t> ids_of(sql::Database& db, std::string_view sql,
                                 sql::Database::Arguments arguments) {
    std::vector<std::int64_t> ids;
    db.run(sql, arguments, [&](const sql::Row& row) { ids.push_back(row.wide(0)); });
    return ids;
}

}  // namespace recess::hub
