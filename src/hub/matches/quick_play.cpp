#include "hub/matches/quick_play.hpp"

#include <cstdlib>
#include <set>

#include "hub/matches/booking.hpp"
#include "hub/matches/queue.hpp"
#include "hub/matches/results.hpp"
#include "hub/matches/rooms.hpp"
#include "hub/matches/tables.hpp"
#include "hub/ratings/ladder.hpp"

namespace recess::hub {
namespace {

constexpr std::int64_t playlists_cached_ms = 1000;
/// After the hub's own absence, everybody has this long to get back in touch.
constexpr std::int64_t amnesty_ms = 20'000;

hub_api::Playlists survey(sql::Database& db, const Playlists& playlists, std::int64_t now_ms) {
    std::map<std::string, int> waiting;
    db.run(
        R"(SELECT playlist, COUNT(*) FROM searches s JOIN seekers p ON p.party = s.party
               WHERE seen_ms > ? GROUP BY playlist)",
        {now_ms - freshly_heard_ms}, [&](const sql::Row& row) { waiting[row.text(0)] = row.number(1); });
    const std::vector<rooms::Venue> venues = rooms::venues(db, now_ms);
    hub_api::Playlists reply;
    std::set<std::string> regions;
    for (const Playlist& playlist : playlists.all()) {
        hub_api::Playlist& shown = reply.playlists.emplace_back(playlist);
        shown.waiting = waiting[playlist.name];
        for (const rooms::Venue& venue : venues) {
            if (!venue.hosts(playlist.game, false)) continue;
            ++shown.servers;
            shown.ranked_servers += venue.trusted ? 1 : 0;
            if (!venue.region.empty()) regions.insert(venue.region);
        }
    }
    reply.regions.assign(regions.begin(), regions.end());
    return reply;
}

/// A handler for a call whose reply is Nothing.
template <class Action>
auto with_no_reply(Action action) {
    return [action](Visit& visit, const auto& request) {
        action(visit, request);
        return hub_api::Nothing{};
    };
}

}  // namespace

QuickPlay::QuickPlay(Hub& hub) : playlists_(hub.settings().playlists), listening_since_ms_(hub.now_ms()) {
    migrate_ratings(*hub.store().lease());
    migrate_matches(*hub.store().lease());
    hub.on_forget(forget_ratings);
    hub.on_forget(queue::forget);
    serve_players(hub);
    serve_servers(hub);
    add_chores(hub);
}

void QuickPlay::serve_players(Hub& hub) {
    using namespace hub_api;
    hub.serve(get_playlists, [this](Visit& visit, Nothing) { return HttpResponse{playlists_json(visit)}; });
    hub.serve(get_ladder, [this](Visit& visit, const LadderQuery& query) {
        playlists_.named(query.playlist);
        return read_ladder(visit.db(), query);
    });
    hub.serve(check_in, [this, &hub](Visit& visit, const CheckIn& player) {
        return queue::check_in(visit, playlists_, hub.identity(), player.name);
    });
    hub.serve(start_search, with_no_reply([this](Visit& visit, const Search& search) {
                  queue::start_search(visit, playlists_, search);
              }));
    hub.serve(stop_search, with_no_reply([](Visit& visit, Nothing) { queue::stop_search(visit); }));
    hub.serve(join_party, with_no_reply([](Visit& visit, const PartyCode& party) {
                  queue::join_party(visit, party.code);
              }));
    hub.serve(leave_party, with_no_reply([](Visit& visit, Nothing) { queue::leave_party(visit); }));
    hub.serve(get_match_verdict,
              [](Visit& visit, const MatchId& id) { return read_verdict(visit, id.match); });
}

void QuickPlay::serve_servers(Hub& hub) {
    Metrics::Counter& results =
        hub.metrics().counter("results_total", "Results of matches that were counted");
    hub.serve(hub_api::offer_rooms, rooms::take_offer);
    hub.serve(hub_api::report_result,
              with_no_reply([&results](Visit& visit, const hub_api::MatchResult& result) {
                  results += take_result(visit, result) ? 1 : 0;
              }));
}

void QuickPlay::add_chores(Hub& hub) {
    Metrics::Counter& made = hub.metrics().counter("matches_total", "Matches that were proposed to a server");
    hub.metrics().gauge("searches", "Parties that wait for a match",
                        [&hub] { return hub.store().lease()->number("SELECT COUNT(*) FROM searches"); });
    hub.metrics().gauge("matches_playing", "Booked matches that have no result yet", [&hub] {
        return hub.store().lease()->number("SELECT COUNT(*) FROM matches WHERE state = 'playing'");
    });
    hub.every(std::chrono::milliseconds(500), "make matches",
              [this, &made](sql::Database& db, std::int64_t now_ms) {
                  if (db.number("SELECT 1 FROM searches LIMIT 1") != 0)
                      db.transact(matches_lock, [&] { made += book_matches(db, playlists_, now_ms); });
              });
    hub.every(std::chrono::seconds(2), "tidy the queues",
              [this](sql::Database& db, std::int64_t now_ms) { tidy(db, now_ms); });
}

void QuickPlay::tidy(sql::Database& db, std::int64_t now_ms) {
    try {
        db.transact(matches_lock, [&] {
            if (now_ms - listening_since_ms_ < amnesty_ms) return;
            rooms::drop_the_silent(db, now_ms);
            queue::drop_the_silent(db, now_ms);
        });
    } catch (const sql::Unavailable&) {
        listening_since_ms_ = now_ms;
        throw;
    }
}

std::string QuickPlay::playlists_json(Visit& visit) {
    const std::scoped_lock lock(mutex_);
    if (std::abs(visit.now_ms - playlists_made_ms_) >= playlists_cached_ms) {
        playlists_json_ = hub_api::to_json(survey(visit.db(), playlists_, visit.now_ms));
        playlists_made_ms_ = visit.now_ms;
    }
    return playlists_json_;
}

}  // namespace recess::hub
