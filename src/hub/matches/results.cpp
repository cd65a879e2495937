#include "hub/matches/results.hpp"

#include <algorithm>

#include "hub/matches/tables.hpp"
#include "hub/ratings/ladder.hpp"
#include "hub_api/core/json.hpp"

namespace recess::hub {
namespace {

using hub_api::Fate;
using hub_api::Refusal;
using hub_api::Status;

constexpr std::int64_t no_show_barred_ms = 60'000;
constexpr int below_all = max_seats;

struct Entrant {
    int seat = 0;
    int team = 0;
    std::string key;  ///< Empty if they have had their data deleted.
    bool left = false;
    bool absent = false;
    Rating rating;
};

struct MatchRecord {
    std::string playlist;
    bool ranked = false;
    std::string state;
    std::vector<Entrant> entrants;
};

MatchRecord read_match(Visit& visit, const hub_api::MatchResult& result) {
    sql::Database& db = visit.db();
    MatchRecord match;
    db.run("SELECT playlist, ranked, state FROM matches WHERE id = ? AND server = ?",
           {result.match, net::key_text(visit.signer)}, [&](const sql::Row& row) {
               match = {row.text(0), row.wide(1) != 0, row.text(2)};
           });
    if (match.state.empty()) throw Refusal(Status::not_found, "this server has no match {}", result.match);
    db.run("SELECT seat, team, key FROM seats WHERE match_id = ? ORDER BY seat", {result.match},
           [&](const sql::Row& row) {
               const int seat = row.number(0);
               match.entrants.push_back(
                   {seat, row.number(1), row.text(2), std::ranges::count(result.left, seat) > 0,
                    result.places.empty() && std::ranges::count(result.absent, seat) > 0});
           });
    for (Entrant& entrant : match.entrants) entrant.rating = rating_of(db, match.playlist, entrant.key);
    return match;
}

int teams_in(const MatchRecord& match) {
    return std::ranges::max(match.entrants, {}, &Entrant::team).team + 1;
}

/// By team: how many did better. A team whose people have all left comes last, whatever its bots scored.
std::vector<int> final_places(const MatchRecord& match, std::vector<int> reported) {
    if (reported.empty()) return reported;
    const auto is_a_place = [](int place) { return place >= 0 && place < below_all; };
    const bool has_all_teams =
        match.ranked ? std::ssize(reported) == teams_in(match) : std::ssize(reported) >= teams_in(match);
    if (!has_all_teams || !std::ranges::all_of(reported, is_a_place))
        throw Refusal(Status::unprocessable, "places needs a number from 0 to {} for each team",
                      below_all - 1);
    for (const Entrant& entrant : match.entrants) {
        const auto stays = [&](const Entrant& mate) { return mate.team == entrant.team && !mate.left; };
        if (std::ranges::none_of(match.entrants, stays)) reported[entrant.team] = below_all;
    }
    std::vector<int> places;
    places.reserve(reported.size());
    for (const int place : reported)
        places.push_back(
            static_cast<int>(std::ranges::count_if(reported, [&](int other) { return other < place; })));
    return places;
}

/// One who left is rated as if their team alone had come last, however it did without them.
Rating rating_after(const MatchRecord& match, const Entrant& entrant, std::vector<int> places) {
    places.resize(teams_in(match));
    if (entrant.left) places[entrant.team] = below_all;
    std::vector<TeamRatings> teams(places.size());
    std::size_t own = 0;
    for (const Entrant& other : match.entrants) {
        if (&other == &entrant) own = teams[other.team].size();
        teams[other.team].push_back(other.rating);
    }
    return rate(std::move(teams), places)[entrant.team][own];
}

Fate fate_of(const Entrant& entrant, const std::vector<int>& places) {
    if (entrant.left) return Fate::left;
    if (places.empty()) return entrant.absent ? Fate::absent : Fate::called_off;
    if (places[entrant.team] > 0) return Fate::beaten;
    return std::ranges::count(places, 0) == 1 ? Fate::won : Fate::drew;
}

void count_result(Visit& visit, const MatchRecord& match, const hub_api::MatchResult& result) {
    sql::Database& db = visit.db();
    const std::vector<int> places = final_places(match, result.places);
    // If nobody came, it is the server that could not be reached.
    const bool anybody_came = !std::ranges::all_of(match.entrants, &Entrant::absent);
    for (const Entrant& entrant : match.entrants) {
        if (entrant.key.empty()) continue;
        hub_api::Verdict verdict{fate_of(entrant, places), places.empty() ? 0 : places[entrant.team] + 1};
        if (match.ranked && (entrant.left || !places.empty())) {
            const Rating after = rating_after(match, entrant, places);
            record_match(db, match.playlist, entrant.key, after, verdict.fate == Fate::won);
            verdict.points_before = points_of(entrant.rating);
            verdict.points = points_of(after);
        }
        if (match.ranked && entrant.absent && anybody_came)
            db.run("UPDATE seekers SET barred_until_ms = ? WHERE key = ?",
                   {visit.now_ms + no_show_barred_ms, entrant.key});
        db.run("UPDATE seats SET verdict = ? WHERE match_id = ? AND seat = ?",
               {hub_api::to_json(verdict), result.match, entrant.seat});
    }
    close_match(db, result.match, "over", visit.now_ms);
}

}  // namespace

bool take_result(Visit& visit, const hub_api::MatchResult& result) {
    bool is_counted = false;
    visit.db().transact(matches_lock, [&] {
        const MatchRecord match = read_match(visit, result);
        if (match.state == "over") return;
        // No ticket has been given out for it.
        if (match.state == "proposed") return withdraw_match(visit.db(), result.match);
        if (match.ranked && visit.standing != Standing::trusted)
            throw Refusal(Status::forbidden, "only a server that the hub trusts may report a ranked match");
        count_result(visit, match, result);
        is_counted = true;
    });
    return is_counted;
}

hub_api::Verdict read_verdict(Visit& visit, std::int64_t match) {
    std::optional<hub_api::Verdict> verdict;
    visit.db().run("SELECT verdict, state FROM seats JOIN matches ON id = match_id WHERE id = ? AND key = ?",
                   {match, net::key_text(visit.signer)}, [&](const sql::Row& row) {
                       verdict =
                           row.text(0).empty()
                               ? hub_api::Verdict{row.text(1) == "lost" ? Fate::server_lost : Fate::playing}
                               : hub_api::from_json<hub_api::Verdict>(row.text(0));
                   });
    if (!verdict)
        throw Refusal(Status::not_found, "you had no seat in match {}, or it was over a week ago", match);
    return *verdict;
}

}  // namespace recess::hub
