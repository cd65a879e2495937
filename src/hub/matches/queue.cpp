#include "hub/matches/queue.hpp"

#include <algorithm>
#include <cctype>

#include "hub/matches/tables.hpp"
#include "hub/servers/server_table.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub::queue {
namespace {

using hub_api::Refusal;
using hub_api::Status;

constexpr std::int64_t search_kept_ms = 30'000;
constexpr std::int64_t party_kept_ms = 120'000;

/// Notes that the signer is here, and returns their party.
std::string present(Visit& visit) {
    std::string party;
    visit.db().run(
        "INSERT INTO seekers VALUES (?1, ?1, ?2, 0) ON CONFLICT (key) DO UPDATE SET seen_ms = ?2 "
        "RETURNING party",
        {net::key_text(visit.signer), visit.now_ms}, [&](const sql::Row& row) { party = row.text(0); });
    return party;
}

std::int64_t size_of(sql::Database& db, const std::string& party) {
    return db.number("SELECT COUNT(*) FROM seekers WHERE party = ?", {party});
}

void end_search(sql::Database& db, const std::string& party) {
    db.run("DELETE FROM searches WHERE party = ?", {party});
    for (const std::int64_t match :
         ids_of(db, "SELECT match_id FROM seats JOIN seekers p ON p.key = holder WHERE p.party = ?", {party}))
        withdraw_match(db, match);
}

void move_to(Visit& visit, const std::string& party) {
    const std::string former = present(visit);
    if (former == party) return;
    if (size_of(visit.db(), party) >= max_seats)
        throw Refusal(Status::conflict, "a party holds {} at most", max_seats);
    end_search(visit.db(), former);
    end_search(visit.db(), party);
    visit.db().run("UPDATE seekers SET party = ? WHERE key = ?", {party, net::key_text(visit.signer)});
}

std::string unused_code(sql::Database& db) {
    constexpr std::string_view letters =
        "BCDFGHJKMNPQRSTVWXZ23456789";  // They spell no word, and none looks like another.
    std::string code(hub_api::party_code_letters, ' ');
    do {
        for (char& letter : code) letter = letters[net::random_word() % letters.size()];
    } while (size_of(db, code) > 0);
    return code;
}

std::string tidied_code(std::string_view typed) {
    std::string code;
    for (const unsigned char letter : typed) {
        if (letter != ' ' && letter != '-') code += static_cast<char>(std::toupper(letter));
    }
    return code;
}

void read_members(Visit& visit, const std::string& party, hub_api::QueueStatus& status) {
    visit.db().run(
        R"(SELECT name, seen_ms, barred_until_ms, holder FROM seekers p
               LEFT JOIN players n ON n.key = p.key LEFT JOIN seats ON holder = p.key WHERE party = ?
               ORDER BY name, p.key)",
        {party}, [&](const sql::Row& row) {
            const bool is_fresh = row.wide(1) > visit.now_ms - freshly_heard_ms;
            status.members.push_back({row.text(0), is_fresh && row.text(3).empty()});
            status.barred_ms = std::max(status.barred_ms, row.wide(2) - visit.now_ms);
        });
}

void read_search(Visit& visit, const Playlists& playlists, const std::string& party,
                 hub_api::QueueStatus& status) {
    visit.db().run("SELECT playlist, ranked, region, maps, since_ms FROM searches WHERE party = ?", {party},
                   [&](const sql::Row& row) {
                       const Playlist* playlist = playlists.find(row.text(0));
                       if (playlist == nullptr) return;
                       status.search = {playlist->name, playlist->version, row.wide(1) != 0, row.text(2),
                                        playlist->map_names(static_cast<std::uint32_t>(row.wide(3)))};
                       status.waited_ms = std::max<std::int64_t>(visit.now_ms - row.wide(4), 0);
                   });
}

std::optional<hub_api::Admission> admission_of(Visit& visit, const net::Identity& hub) {
    hub_api::Admission admission;
    net::Ticket& ticket = admission.ticket;
    std::string key;
    int port = 0;
    visit.db().run(
        R"(SELECT id, seat, playlist, ranked, server, port FROM seats JOIN matches ON id = match_id
               WHERE holder = ? AND state = 'playing')",
        {net::key_text(visit.signer)}, [&](const sql::Row& row) {
            admission = {{row.wide(0), row.number(1)}, {}, row.text(2), row.wide(3) != 0};
            key = row.text(4);
            port = row.number(5);
        });
    const auto server = key.empty() ? std::nullopt : listed_server(visit.db(), key, port, visit.now_ms);
    if (!server) return std::nullopt;
    admission.server = *server;
    ticket = net::Ticket::issue(hub, ticket.match, ticket.seat, server->key, visit.signer);
    return admission;
}

}  // namespace

hub_api::QueueStatus check_in(Visit& visit, const Playlists& playlists, const net::Identity& hub,
                              const std::string& name) {
    remember_name(visit.db(), visit.signer, name);
    const std::string party = present(visit);
    hub_api::QueueStatus status;
    if (party != net::key_text(visit.signer)) status.party = party;
    read_members(visit, party, status);
    // In this order, a search that has just become a match is seen as one or the other.
    read_search(visit, playlists, party, status);
    status.admission = admission_of(visit, hub);
    return status;
}

void start_search(Visit& visit, const Playlists& playlists, const hub_api::Search& search) {
    const Playlist& playlist = playlists.named(search.playlist);
    if (search.version != playlist.version) {
        throw Refusal(Status::conflict, "the hub has version {} of {} and you have {}, so {} must update",
                      playlist.version, playlist.title, search.version,
                      search.version < playlist.version ? "you" : "its operator");
    }
    const std::int64_t maps = playlist.map_bits(search.maps);
    sql::Database& db = visit.db();
    db.transact(matches_lock, [&] {
        const std::string party = present(visit);
        if (const int most = playlist.largest_party(search.ranked); size_of(db, party) > most) {
            throw Refusal(Status::conflict, "{} {} {} takes a party of {} at most",
                          search.ranked ? "ranked" : "casual", playlist.title, playlist.mode, most);
        }
        const sql::Database::Arguments wish{party, playlist.name, search.ranked ? 1 : 0, search.region, maps};
        const bool is_under_way =
            db.number(
                "SELECT 1 FROM searches WHERE party = ? AND playlist = ? AND ranked = ? AND region = ? "
                "AND maps = ?",
                wish) != 0;
        if (is_under_way) return;
        end_search(db, party);
        db.run("INSERT INTO searches VALUES (?, ?, ?, ?, ?, ?)",
               {party, playlist.name, search.ranked ? 1 : 0, search.region, maps, visit.now_ms});
    });
}

void stop_search(Visit& visit) {
    visit.db().transact(matches_lock, [&] { end_search(visit.db(), present(visit)); });
}

void join_party(Visit& visit, std::string_view typed_code) {
    sql::Database& db = visit.db();
    db.transact(matches_lock, [&] {
        if (typed_code.empty()) return move_to(visit, unused_code(db));
        const std::string code = tidied_code(typed_code);
        if (size_of(db, code) == 0) throw Refusal(Status::not_found, "no party has the code {}", code);
        move_to(visit, code);
    });
}

void leave_party(Visit& visit) {
    visit.db().transact(matches_lock, [&] { move_to(visit, net::key_text(visit.signer)); });
}

void forget(sql::Database& db, const std::string& key) {
    db.run("DELETE FROM searches WHERE party = ?", {key});
    db.run("DELETE FROM seekers WHERE key = ?", {key});
    // The seat stays, as nobody's, so that the others in its match can be rated.
    db.run("UPDATE seats SET key = '', holder = NULL, verdict = NULL WHERE key = ?", {key});
}

void drop_the_silent(sql::Database& db, std::int64_t now_ms) {
    db.run(
        "DELETE FROM searches WHERE NOT EXISTS "
        "(SELECT 1 FROM seekers p WHERE p.party = searches.party AND seen_ms > ?)",
        {now_ms - search_kept_ms});
    db.run(
        "DELETE FROM seekers WHERE seen_ms < ? AND NOT EXISTS "
        "(SELECT 1 FROM seats WHERE holder = seekers.key)",
        {now_ms - party_kept_ms});
}

}  // namespace recess::hub::queue
