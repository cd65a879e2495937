#include "hub/matches/rooms.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"
#include "hub/matches/tables.hpp"
#include "hub/servers/server_table.hpp"
#include "hub_api/core/json.hpp"

namespace recess::hub::rooms {
namespace {

constexpr int busy_offer_period_ms = 1000;
constexpr int quiet_offer_period_ms = 3000;
constexpr std::int64_t rest_after_declining_ms = 30'000;
constexpr std::int64_t server_lost_after_ms = 30'000;
constexpr std::int64_t match_kept_ms = std::int64_t{7} * 24 * 3600 * 1000;

/// Those whose rules are the hub's.
std::string games_in(const hub_api::RoomOffer& offer) {
    std::string games = ",";
    for (const Rules* rules : catalog::games()) {
        const GameInfo& info = rules->info();
        const auto is_it = [&](const hub_api::HostedGame& it) {
            return it.game == info.name && it.version == info.version;
        };
        if (std::ranges::any_of(offer.games, is_it)) games += fmt::format("{},", info.name);
    }
    return games;
}

void confirm(sql::Database& db, std::int64_t match, std::int64_t now_ms) {
    if (db.run("UPDATE matches SET state = 'playing', changed_ms = ? WHERE id = ? AND state = 'proposed'",
               {now_ms, match}) == 0)
        return;
    db.run(
        "DELETE FROM searches WHERE party IN "
        "(SELECT party FROM seekers p JOIN seats ON holder = p.key WHERE match_id = ?)",
        {match});
}

void lose(sql::Database& db, std::int64_t match, std::int64_t now_ms) {
    if (db.number("SELECT 1 FROM matches WHERE id = ? AND state = 'playing'", {match}) != 0)
        close_match(db, match, "lost", now_ms);
}

void free_seats(sql::Database& db, const hub_api::Progress& progress) {
    for (const int seat : progress.left)
        db.run("UPDATE seats SET holder = NULL WHERE match_id = ? AND seat = ? AND holder IS NOT NULL",
               {progress.match, seat});
}

/// Brings the hub's record of one match into line with the offer. Most offers change nothing, and take no
/// lock.
void follow(Visit& visit, const hub_api::RoomOffer& offer, std::int64_t match, bool is_proposed) {
    sql::Database& db = visit.db();
    const auto progress = std::ranges::find(offer.matches, match, &hub_api::Progress::match);
    if (progress != offer.matches.end()) {
        if (is_proposed) db.transact(matches_lock, [&] { confirm(db, match, visit.now_ms); });
        free_seats(db, *progress);
    } else if (!is_proposed) {
        db.transact(matches_lock, [&] { lose(db, match, visit.now_ms); });
    } else if (offer.games.empty() || std::ranges::count(offer.declined, match) > 0) {
        db.transact(matches_lock, [&] { withdraw_match(db, match); });
    }
}

}  // namespace

bool Venue::hosts(std::string_view game, bool ranked) const {
    return (trusted || !ranked) && games.find(fmt::format(",{},", game)) != games.npos;
}

std::vector<Venue> venues(sql::Database& db, std::int64_t now_ms) {
    std::vector<Venue> found;
    db.run(
        R"(SELECT o.server, l.region, o.games, s.standing, o.rests_until_ms,
                  o.free_rooms - (SELECT COUNT(*) FROM matches m
                                  WHERE m.server = o.server AND m.port = o.port AND m.state = 'proposed'),
                  o.port
           FROM offers o JOIN servers l ON l.key = o.server AND l.port = o.port
           LEFT JOIN standings s ON s.key = o.server
           WHERE o.seen_ms > ? AND l.heard_ms > ? ORDER BY o.server)",
        {now_ms - freshly_heard_ms, now_ms - listing_life_ms}, [&](const sql::Row& row) {
            if (row.text(3) == name_of(Standing::banned)) return;
            found.push_back({row.text(0), row.number(6), row.text(1), row.text(2),
                             row.text(3) == name_of(Standing::trusted),
                             row.wide(4) > now_ms ? 0 : std::max(row.number(5), 0)});
        });
    return found;
}

hub_api::Bookings take_offer(Visit& visit, const hub_api::RoomOffer& offer) {
    sql::Database& db = visit.db();
    const std::string server = net::key_text(visit.signer);
    db.run(
        R"(INSERT INTO offers VALUES (?1, ?2, ?3, ?4, ?5, 0) ON CONFLICT (server, port) DO UPDATE
               SET games = ?3, free_rooms = ?4, seen_ms = ?5)",
        {server, offer.port, games_in(offer), offer.free_rooms, visit.now_ms});
    if (!offer.declined.empty())
        db.run("UPDATE offers SET rests_until_ms = ? WHERE server = ? AND port = ?",
               {visit.now_ms + rest_after_declining_ms, server, offer.port});
    for (const std::string_view state : {"playing", "proposed"}) {
        for (const std::int64_t match :
             ids_of(db, "SELECT id FROM matches WHERE server = ? AND port = ? AND state = ?",
                    {server, offer.port, state}))
            follow(visit, offer, match, state == "proposed");
    }

    const bool is_busy = db.number("SELECT 1 FROM searches LIMIT 1") != 0;
    hub_api::Bookings reply{.again_ms = is_busy ? busy_offer_period_ms : quiet_offer_period_ms};
    db.run(
        "SELECT booking FROM matches WHERE server = ? AND port = ? AND state = 'proposed' ORDER BY id "
        "LIMIT 256",
        {server, offer.port}, [&](const sql::Row& row) {
            reply.bookings.push_back(hub_api::from_json<hub_api::Booking>(row.text(0)));
        });
    return reply;
}

void drop_the_silent(sql::Database& db, std::int64_t now_ms) {
    const std::int64_t long_ago_ms = now_ms - freshly_heard_ms;
    db.run(
        R"(UPDATE offers SET rests_until_ms = ? WHERE (server, port) IN
               (SELECT server, port FROM matches WHERE state = 'proposed' AND changed_ms < ?))",
        {now_ms + rest_after_declining_ms, long_ago_ms});
    for (const std::int64_t match :
         ids_of(db, "SELECT id FROM matches WHERE state = 'proposed' AND changed_ms < ?", {long_ago_ms}))
        withdraw_match(db, match);

    db.run("DELETE FROM offers WHERE seen_ms < ?", {now_ms - server_lost_after_ms});
    for (const std::int64_t match : ids_of(db,
                                           R"(SELECT id FROM matches m WHERE state = 'playing'
               AND NOT EXISTS (SELECT 1 FROM offers o WHERE o.server = m.server AND o.port = m.port))",
                                           {}))
        lose(db, match, now_ms);

    constexpr std::string_view old = "FROM matches WHERE state IN ('over', 'lost') AND changed_ms < ?";
    db.run(fmt::format("DELETE FROM seats WHERE match_id IN (SELECT id {})", old), {now_ms - match_kept_ms});
    db.run(fmt::format("DELETE {}", old), {now_ms - match_kept_ms});
}

}  // namespace recess::hub::rooms
