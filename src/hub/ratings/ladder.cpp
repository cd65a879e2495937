#include "hub/ratings/ladder.hpp"

#include "hub/store/store.hpp"

namespace recess::hub {
namespace {

using hub_api::Rung;

constexpr std::string_view on_ladder =
    "r.playlist = ?1 AND NOT EXISTS (SELECT 1 FROM standings s WHERE s.key = r.key AND s.standing = "
    "'banned')";

std::string select_rungs(std::string_view which) {
    return fmt::format(
        R"(SELECT (SELECT name FROM players p WHERE p.key = r.key), points, matches, wins, key
               FROM ratings r WHERE {} {})",
        on_ladder, which);
}

Rung rung_in(const sql::Row& row, const std::string& own_key) {
    return {.name = row.text(0),
            .points = row.number(1),
            .rank = std::string(hub_api::ranks[hub_api::rank_at(row.number(1))].name),
            .matches = row.number(2),
            .wins = row.number(3),
            .own = row.text(4) == own_key};
}

/// The count stops at the last position, so that it costs no more on a ladder of millions.
int position_at(sql::Database& db, std::string_view playlist, int points) {
    const std::int64_t above = db.number(
        fmt::format(
            "SELECT COUNT(*) FROM (SELECT 1 FROM ratings r WHERE {} AND points > ?2 LIMIT ?3) AS above",
            on_ladder),
        {playlist, points, Rung::last_position});
    return above < Rung::last_position ? static_cast<int>(above) + 1 : 0;
}

}  // namespace

void migrate_ratings(sql::Database& db) {
    migrate(db, "ratings", {R"(
        CREATE TABLE ratings (
            key TEXT NOT NULL, playlist TEXT NOT NULL, mu DOUBLE PRECISION NOT NULL, sigma DOUBLE PRECISION NOT NULL,
            points BIGINT NOT NULL, matches BIGINT NOT NULL, wins BIGINT NOT NULL, PRIMARY KEY (key, playlist));
        CREATE INDEX ratings_by_points ON ratings (playlist, points DESC, key);
    )"});
}

Rating rating_of(sql::Database& db, std::string_view playlist, std::string_view key) {
    Rating rating;
    db.run("SELECT mu, sigma FROM ratings WHERE key = ? AND playlist = ?", {key, playlist},
           [&](const sql::Row& row) {
               rating = {row.real(0), row.real(1)};
           });
    return rating;
}

void record_match(sql::Database& db, std::string_view playlist, std::string_view key, const Rating& rating,
                  bool won) {
    db.run(
        R"(INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6)
               ON CONFLICT (key, playlist) DO UPDATE
               SET mu = ?3, sigma = ?4, points = ?5, matches = ratings.matches + 1, wins = ratings.wins + ?6)",
        {key, playlist, rating.mu, rating.sigma, points_of(rating), won ? 1 : 0});
}

void forget_ratings(sql::Database& db, const std::string& key) {
    db.run("DELETE FROM ratings WHERE key = ?", {key});
}

hub_api::Ladder read_ladder(sql::Database& db, const hub_api::LadderQuery& query) {
    const std::string own_key = query.key ? net::key_text(*query.key) : "";
    hub_api::Ladder ladder;
    std::vector<Rung>& rungs = ladder.entries;
    db.run(select_rungs("ORDER BY points DESC, key LIMIT ?2"), {query.playlist, query.count},
           [&](const sql::Row& row) {
               Rung rung = rung_in(row, own_key);
               const bool is_tied = !rungs.empty() && rungs.back().points == rung.points;
               rung.position = is_tied ? rungs.back().position : static_cast<int>(rungs.size()) + 1;
               rungs.push_back(std::move(rung));
           });
    if (!query.key) return ladder;
    db.run(select_rungs("AND key = ?2"), {query.playlist, own_key},
           [&](const sql::Row& row) { ladder.own = rung_in(row, own_key); });
    if (ladder.own) ladder.own->position = position_at(db, query.playlist, ladder.own->points);
    return ladder;
}

}  // namespace recess::hub
