#include "hub/boards/rankings.hpp"

#include <array>
#include <cstdlib>

#include "hub/store/store.hpp"

namespace recess::hub {
namespace {

struct Tallied {
    int ahead = 0;
    int tied = 0;
    int players = 0;
};

void add_to_tallies(sql::Database& db, const ScoreList& list, std::int64_t cost, int players) {
    for (const int shift : {0, 6, 12, 18}) {
        const std::int64_t left = db.number(
            "INSERT INTO board_tallies VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (board, day, shift, bucket) "
            "DO UPDATE SET players = board_tallies.players + ?5 RETURNING players",
            {list.board, list.day, shift, cost >> shift, players});
        if (left > 0) continue;
        db.run("DELETE FROM board_tallies WHERE board = ? AND day = ? AND shift = ? AND bucket = ?",
               {list.board, list.day, shift, cost >> shift});
    }
}

/// As one subquery over a table of ranges, which PostgreSQL plans once. Six would be planned for each
/// request.
Tallied read_tallies(sql::Database& db, const ScoreList& list, std::int64_t cost) {
    constexpr std::string_view sums = R"(
        SELECT column1, (SELECT SUM(players) FROM board_tallies WHERE board = ?1 AND day = ?2
                         AND shift = column2 AND bucket >= column3 AND bucket < column4)
        FROM (VALUES (0, 0, ?3 >> 6 << 6, ?3), (0, 6, ?3 >> 12 << 6, ?3 >> 6),
                     (0, 12, ?3 >> 18 << 6, ?3 >> 12), (0, 18, -8192, ?3 >> 18),
                     (1, 0, ?3, ?3 + 1), (2, 18, -8192, 8192)) ranges)";
    std::array<int, 3> parts{};
    db.run(sums, {list.board, list.day, cost},
           [&](const sql::Row& row) { parts.at(row.number(0)) += row.number(1); });
    return {.ahead = parts[0], .tied = parts[1], .players = parts[2]};
}

/// Ranks a stretch of a list, which `rows` selects as cost, entry, key and sent_ms.
hub_api::BoardPage ranked_page(sql::Database& db, const ScoreList& list, std::string_view rows,
                               sql::Database::Arguments arguments) {
    hub_api::BoardPage page;
    int first_cost = 0;
    db.run(
        fmt::format("SELECT s.*, (SELECT name FROM players p WHERE p.key = s.key) FROM ({}) s ORDER BY 1, 2",
                    rows),
        arguments, [&](const sql::Row& row) {
            if (page.scores.empty()) first_cost = row.number(0);
            page.scores.push_back({.name = row.text(4),
                                   .key = net::parse_key(row.text(2)).value_or(net::PublicKey{}),
                                   .score = std::abs(row.number(0)),
                                   .entry = row.wide(1),
                                   .sent_ms = row.wide(3)});
        });
    const Tallied first = read_tallies(db, list, first_cost);
    page.players = first.players;
    // Only the first score can have equals that come before the stretch.
    int place = first.ahead + first.tied;
    const hub_api::BoardRow* before = nullptr;
    for (hub_api::BoardRow& row : page.scores) {
        if (row.score != page.scores.front().score) ++place;
        if (before == nullptr) {
            row.rank = first.ahead + 1;
        } else {
            row.rank = row.score == before->score ? before->rank : place;
        }
        before = &row;
    }
    return page;
}

/// Runs a statement on `board_scores`, and moves the tallies of each row that it changes by `players`, an
/// expression of the row. Returns their entries.
std::vector<std::int64_t> change_scores(sql::Database& db, std::string_view statement,
                                        std::string_view players, sql::Database::Arguments arguments = {}) {
    struct Changed {
        ScoreList list;
        std::int64_t cost;
        int players;
    };
    std::vector<Changed> changes;
    std::vector<std::int64_t> entries;
    db.run(fmt::format("{} RETURNING board, day, cost, {}, entry", statement, players), arguments,
           [&](const sql::Row& row) {
               changes.push_back({{row.text(0), row.wide(1)}, row.wide(2), row.number(3)});
               entries.push_back(row.wide(4));
           });
    for (const Changed& change : changes) add_to_tallies(db, change.list, change.cost, change.players);
    return entries;
}

bool remove_scores(sql::Database& db, std::string_view condition, sql::Database::Arguments arguments) {
    const std::vector<std::int64_t> entries = change_scores(
        db, fmt::format("DELETE FROM board_scores WHERE {}", condition), "hidden - 1", arguments);
    for (const std::int64_t entry : entries) release_replay(db, entry);
    return !entries.empty();
}

}  // namespace

void migrate_boards(sql::Database& db) {
    migrate(db, "boards", {R"(
        CREATE TABLE board_runs (id {id}, key TEXT NOT NULL, name TEXT NOT NULL, household TEXT NOT NULL,
            board TEXT NOT NULL, sent_ms BIGINT NOT NULL, due_ms BIGINT NOT NULL DEFAULT 0,
            tries BIGINT NOT NULL DEFAULT 0, status BIGINT NOT NULL DEFAULT 0, reason TEXT NOT NULL DEFAULT '',
            score BIGINT NOT NULL DEFAULT 0, day BIGINT NOT NULL DEFAULT 0);
        CREATE INDEX board_runs_waiting ON board_runs (id) WHERE status = 0;
        CREATE INDEX board_runs_by_key ON board_runs (key);
        CREATE INDEX board_runs_by_age ON board_runs (sent_ms);
        CREATE TABLE board_replays (entry BIGINT PRIMARY KEY, replay BYTEA NOT NULL);
        CREATE TABLE board_prints (print TEXT PRIMARY KEY, key TEXT NOT NULL);
        CREATE INDEX board_prints_by_key ON board_prints (key);
        CREATE TABLE board_scores (key TEXT NOT NULL, board TEXT NOT NULL, day BIGINT NOT NULL, cost BIGINT NOT NULL,
            entry BIGINT NOT NULL, sent_ms BIGINT NOT NULL, hidden BIGINT NOT NULL, PRIMARY KEY (key, board, day));
        CREATE INDEX board_scores_in_order ON board_scores (board, day, cost, entry) WHERE hidden = 0;
        CREATE INDEX board_scores_hidden ON board_scores (key) WHERE hidden = 1;
        CREATE INDEX board_scores_by_day ON board_scores (day) WHERE day > 0;
        CREATE INDEX board_scores_by_entry ON board_scores (entry);
        CREATE TABLE board_tallies (board TEXT NOT NULL, day BIGINT NOT NULL, shift BIGINT NOT NULL,
            bucket BIGINT NOT NULL, players BIGINT NOT NULL, PRIMARY KEY (board, day, shift, bucket));
    )"});
}

hub_api::BoardPage top_scores(sql::Database& db, const ScoreList& list) {
    return ranked_page(
        db, list,
        "SELECT cost, entry, key, sent_ms FROM board_scores WHERE board = ? AND day = ? AND hidden = 0 "
        "ORDER BY cost, entry LIMIT 50",
        {list.board, list.day});
}

hub_api::BoardPage scores_around(sql::Database& db, const ScoreList& list, const std::string& key) {
    static const std::string both_sides = fmt::format(
        "SELECT * FROM ({0} < ({1}) ORDER BY cost DESC, entry DESC LIMIT 3) above UNION ALL "
        "SELECT * FROM ({0} >= ({1}) ORDER BY cost, entry LIMIT 4) below",
        "SELECT cost, entry, key, sent_ms FROM board_scores WHERE board = ?1 AND day = ?2 AND hidden = 0 "
        "AND (cost, entry)",
        "?3, ?4");
    std::optional<KeptScore> own;
    db.run("SELECT cost, entry, hidden FROM board_scores WHERE key = ? AND board = ? AND day = ?",
           {key, list.board, list.day}, [&](const sql::Row& row) {
               if (row.wide(2) == 0) own = {key, row.number(0), row.wide(1)};
           });
    if (!own) return {.players = read_tallies(db, list, 0).players};
    return ranked_page(db, list, both_sides, {list.board, list.day, own->cost, own->entry});
}

bool offer_score(sql::Database& db, const ScoreList& list, const KeptScore& score) {
    remove_scores(db, "key = ? AND board = ? AND day = ? AND cost > ?",
                  {score.key, list.board, list.day, score.cost});
    return !change_scores(db, "INSERT INTO board_scores VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING",
                          "1", {score.key, list.board, list.day, score.cost, score.entry, score.sent_ms})
                .empty();
}

bool remove_entry(sql::Database& db, std::int64_t entry) {
    return remove_scores(db, "entry = ?", {entry});
}

void remove_scores_of(sql::Database& db, const std::string& key) {
    remove_scores(db, "key = ?", {key});
}

void remove_days_before(sql::Database& db, std::int64_t day) {
    std::vector<std::int64_t> entries;
    db.run("SELECT entry FROM board_scores WHERE day > 0 AND day < ? ORDER BY day LIMIT 100", {day},
           [&](const sql::Row& row) { entries.push_back(row.wide(0)); });
    for (const std::int64_t entry : entries) remove_scores(db, "entry = ? AND day <> 0", {entry});
}

void follow_bans(sql::Database& db) {
    const auto set_hidden = [&](int hidden, std::string_view query) {
        std::vector<std::string> keys;
        db.run(query, {}, [&](const sql::Row& row) { keys.push_back(row.text(0)); });
        for (const std::string& key : keys) {
            change_scores(db, "UPDATE board_scores SET hidden = ?2 WHERE key = ?1 AND hidden <> ?2",
                          "1 - 2 * hidden", {key, hidden});
        }
    };
    set_hidden(1,
               "SELECT key FROM standings b WHERE standing = 'banned' "
               "AND (SELECT COUNT(*) - SUM(hidden) FROM board_scores s WHERE s.key = b.key) > 0");
    set_hidden(0,
               "SELECT DISTINCT key FROM board_scores WHERE hidden = 1 "
               "AND key NOT IN (SELECT key FROM standings WHERE standing = 'banned')");
}

void release_replay(sql::Database& db, std::int64_t entry) {
    db.run(
        "DELETE FROM board_replays WHERE entry = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM board_scores WHERE entry = ?1)",
        {entry});
}

}  // namespace recess::hub
