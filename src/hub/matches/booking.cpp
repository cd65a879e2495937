#include "hub/matches/booking.hpp"

#include <algorithm>
#include <utility>

#include "hub/matches/rooms.hpp"
#include "hub/matches/tables.hpp"
#include "hub/ratings/weng_lin.hpp"
#include "hub_api/core/json.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub {
namespace {

/// One round holds the lock for a few statements a match. The rest wait for the next.
constexpr int most_bookings_a_queue = 200;

struct Queue {
    const Playlist& playlist;
    bool ranked = false;
    std::vector<Party> parties;
    std::vector<std::vector<std::string>> keys;  ///< Of each party's members.
};

/// The parties of which every member is present and free to play.
Queue read_queue(sql::Database& db, const Playlist& playlist, bool ranked, std::int64_t now_ms) {
    Queue waiting{playlist, ranked};
    std::string last_party;
    db.run(
        R"(SELECT s.party, p.key, COALESCE(r.mu, ?5), s.since_ms, s.region, s.maps
           FROM searches s JOIN seekers p ON p.party = s.party
           LEFT JOIN ratings r ON r.key = p.key AND r.playlist = s.playlist
           WHERE s.playlist = ?1 AND s.ranked = ?2 AND NOT EXISTS (
               SELECT 1 FROM seekers o WHERE o.party = s.party AND (
                   o.seen_ms <= ?3 OR (s.ranked = 1 AND o.barred_until_ms > ?4) OR
                   EXISTS (SELECT 1 FROM seats WHERE holder = o.key)))
           ORDER BY s.party)",
        {playlist.name, ranked ? 1 : 0, now_ms - freshly_heard_ms, now_ms, Rating{}.mu},
        [&](const sql::Row& row) {
            if (std::exchange(last_party, row.text(0)) != row.text(0)) {
                waiting.parties.push_back({.waited_s = static_cast<double>(now_ms - row.wide(3)) / 1000,
                                           .region = row.text(4),
                                           .maps = static_cast<std::uint32_t>(row.wide(5))});
                waiting.keys.emplace_back();
            }
            waiting.keys.back().push_back(row.text(1));
            waiting.parties.back().skills.push_back(row.real(2));
        });
    return waiting;
}

Skill bots_for(double mean_skill) {
    if (mean_skill < 20) return Skill::rookie;
    return mean_skill < 35 ? Skill::pro : Skill::legend;
}

/// Deals each team's players into its seats, and returns the booking of those.
hub_api::Booking seat_lineup(sql::Database& db, const Queue& waiting, const Lineup& lineup,
                             std::int64_t match) {
    const Playlist& playlist = waiting.playlist;
    hub_api::Booking booking{match, playlist.game, playlist.options, net::random_word()};
    booking.ranked = waiting.ranked;
    if (const std::vector<std::string> maps = playlist.map_names(lineup.maps); !maps.empty())
        booking.options.push_back(
            fmt::format("{}={}", playlist.map_option, maps[booking.seed % maps.size()]));

    std::vector<std::size_t> seated(lineup.teams.size());
    double skill = 0;
    for (int seat = 0; seat < std::ssize(playlist.seat_teams); ++seat) {
        const int team = playlist.seat_teams[seat];
        if (seated[team] == lineup.teams[team].size()) continue;
        const auto [party, member] = lineup.teams[team][seated[team]++];
        db.run("INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?4, NULL)",
               {match, seat, team, waiting.keys[party][member]});
        booking.seats.push_back(seat);
        skill += waiting.parties[party].skills[member];
    }
    booking.bots = bots_for(skill / static_cast<double>(booking.seats.size()));
    return booking;
}

void propose(sql::Database& db, const Queue& waiting, const Lineup& lineup, const rooms::Venue& venue,
             std::int64_t now_ms) {
    const std::int64_t match = db.number(
        R"(INSERT INTO matches (server, port, playlist, ranked, booking, state, changed_ms)
               VALUES (?, ?, ?, ?, '', 'proposed', ?) RETURNING id)",
        {venue.key, venue.port, waiting.playlist.name, waiting.ranked ? 1 : 0, now_ms});
    const std::string booking = hub_api::to_json(seat_lineup(db, waiting, lineup, match));
    db.run("UPDATE matches SET booking = ? WHERE id = ?", {booking, match});
}

int book_queue(sql::Database& db, const Queue& waiting, std::vector<rooms::Venue>& venues,
               std::int64_t now_ms) {
    if (waiting.parties.empty()) return 0;
    std::map<std::string, std::vector<rooms::Venue*>> by_region;
    std::map<std::string, int> free_rooms;
    for (rooms::Venue& venue : venues) {
        if (!venue.hosts(waiting.playlist.game, waiting.ranked)) continue;
        by_region[venue.region].push_back(&venue);
        free_rooms[venue.region] += venue.free_rooms;
    }
    std::vector<Lineup> lineups =
        make_lineups(waiting.playlist.format(waiting.ranked), waiting.parties, free_rooms);
    lineups.resize(std::min<std::size_t>(lineups.size(), most_bookings_a_queue));
    for (const Lineup& lineup : lineups) {
        rooms::Venue* emptiest = std::ranges::max(by_region[lineup.region], {}, &rooms::Venue::free_rooms);
        --emptiest->free_rooms;
        propose(db, waiting, lineup, *emptiest, now_ms);
    }
    return static_cast<int>(lineups.size());
}

}  // namespace

int book_matches(sql::Database& db, const Playlists& playlists, std::int64_t now_ms) {
    std::vector<std::pair<const Playlist*, bool>> queues;
    db.run("SELECT playlist, ranked FROM searches GROUP BY playlist, ranked ORDER BY MIN(since_ms)", {},
           [&](const sql::Row& row) {
               if (const Playlist* playlist = playlists.find(row.text(0)))
                   queues.emplace_back(playlist, row.wide(1) != 0);
           });
    std::vector<rooms::Venue> venues = rooms::venues(db, now_ms);
    int booked = 0;
    for (const auto& [playlist, ranked] : queues)
        booked += book_queue(db, read_queue(db, *playlist, ranked, now_ms), venues, now_ms);
    return booked;
}

}  // namespace recess::hub
