#include "hub/boards/run_queue.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "hub/boards/judge.hpp"
#include "hub_api/boards/claim.hpp"

namespace recess::hub {
namespace {

constexpr int most_runs_of_a_key = 4;
constexpr int most_runs_of_a_household = 32;
/// A run that takes down each copy that tries it must not do so for ever.
constexpr int most_rerun_tries = 3;
constexpr std::int64_t verdict_life_ms = 86'400'000;

struct QueuedRun {
    std::int64_t id = 0;
    std::string key;
    std::string name;
    std::string board;
    std::int64_t sent_ms = 0;
    int tries = 0;
};

void check_room_for_run(sql::Database& db, const std::string& key, const std::string& household,
                        int most_in_all) {
    constexpr std::string_view of_key = "SELECT COUNT(*) FROM board_runs WHERE status = 0 AND key = ?";
    constexpr std::string_view of_household =
        "SELECT COUNT(*) FROM board_runs WHERE status = 0 AND household = ?";
    if (db.number(of_key, {key}) >= most_runs_of_a_key)
        throw Refusal(Status::too_many, "a player may have {} runs waiting", most_runs_of_a_key);
    if (db.number(of_household, {household}) >= most_runs_of_a_household)
        throw Refusal(Status::too_many, "an address may have {} runs waiting", most_runs_of_a_household);
    if (runs_waiting(db) >= most_in_all)
        throw Refusal(Status::unavailable, "the hub's queue of runs is full");
}

std::optional<QueuedRun> borrow_run(sql::Database& db, std::int64_t now_ms, std::int64_t for_ms) {
    while (const std::int64_t id = db.number(
               "SELECT id FROM board_runs WHERE status = 0 AND due_ms <= ? ORDER BY id LIMIT 1", {now_ms})) {
        std::optional<QueuedRun> run;
        db.run(
            "UPDATE board_runs SET due_ms = ?, tries = tries + 1 WHERE id = ? AND status = 0 "
            "AND due_ms <= ? RETURNING key, name, board, sent_ms, tries",
            {now_ms + for_ms, id, now_ms}, [&](const sql::Row& row) {
                run = {id, row.text(0), row.text(1), row.text(2), row.wide(3), row.number(4)};
            });
        if (run) return run;
    }
    return std::nullopt;
}

ProvedRun prove_queued(sql::Database& db, const QueuedRun& run, double limit_s) {
    if (run.tries > most_rerun_tries)
        throw Refusal(Status::unprocessable, "the hub failed to re-run it {} times", most_rerun_tries);
    std::vector<std::uint8_t> replay;
    db.run("SELECT replay FROM board_replays WHERE entry = ?", {run.id},
           [&](const sql::Row& row) { replay = row.bytes(0); });
    return prove_run(board_called(run.board), net::parse_key(run.key).value_or(net::PublicKey{}), replay,
                     hub_api::day_of(run.sent_ms), limit_s);
}

/// Returns false if another copy was quicker, or the player has been forgotten meanwhile.
bool give_verdict(sql::Database& db, const QueuedRun& run, Status status, std::string_view reason,
                  const ProvedRun& proved = {}) {
    return db.run(
               "UPDATE board_runs SET status = ?, reason = ?, score = ?, day = ?, household = '' "
               "WHERE id = ? AND status = 0",
               {static_cast<int>(status), reason, proved.score, proved.day, run.id}) > 0;
}

/// A run that its owner sends again changes nothing, so it counts for one day only, and stays out once
/// removed.
void enter_proved(sql::Database& db, const QueuedRun& run, const ProvedRun& proved) {
    std::string owner;
    db.run("SELECT key FROM board_prints WHERE print = ?", {proved.print},
           [&](const sql::Row& row) { owner = row.text(0); });
    if (!owner.empty() && owner != run.key)
        throw Refusal(Status::conflict, "it is a copy of another player's run");
    if (!give_verdict(db, run, Status::ok, "", proved) || !owner.empty()) return;

    const catalog::Board& board = board_called(run.board);
    const KeptScore score{run.key, hub_api::cost_of(board.contest.measure, proved.score), run.id,
                          run.sent_ms};
    const bool best_of_day = offer_score(db, score_list(board, proved.day), score);
    const bool best_ever = !board.contest.daily && offer_score(db, score_list(board, 0), score);
    // Nobody else can see a run that is on no list, so nobody can copy it.
    if (best_of_day || best_ever) db.run("INSERT INTO board_prints VALUES (?, ?)", {proved.print, run.key});
    remember_name(db, net::parse_key(run.key).value_or(net::PublicKey{}), run.name);
}

}  // namespace

ScoreList score_list(const catalog::Board& board, std::int64_t day, std::optional<int> version) {
    return {fmt::format("{}@{}", board.name, version.value_or(board.rules->info().version)), day};
}

const catalog::Board& board_called(const std::string& name) {
    if (const catalog::Board* board = catalog::find_board(name)) return *board;
    throw Refusal(Status::not_found, "this hub has no board called \"{}\"", name);
}

hub_api::RunId queue_run(Visit& visit, const hub_api::SentRun& run, const Settings& settings) {
    const catalog::Board& board = board_called(run.board);
    const std::string key = net::key_text(visit.signer);
    const std::string household = visit.http.from.household().ip_text();
    sql::Database& db = visit.db();
    hub_api::RunId queued;
    db.transact(boards_lock, [&] {
        check_room_for_run(db, key, household, settings.most_runs_waiting);
        queued.id = db.number(
            "INSERT INTO board_runs (key, name, household, board, sent_ms) VALUES (?, ?, ?, ?, ?) "
            "RETURNING id",
            {key, run.name, household, board.name, visit.now_ms});
        db.run("INSERT INTO board_replays VALUES (?, ?)", {queued.id, sql::Blob(run.replay)});
    });
    return queued;
}

int runs_waiting(sql::Database& db) {
    return static_cast<int>(db.number("SELECT COUNT(*) FROM board_runs WHERE status = 0"));
}

std::optional<Status> judge_next_run(sql::Database& db, std::int64_t now_ms, const Settings& settings) {
    constexpr std::int64_t grace_ms = 30'000;
    const std::optional<QueuedRun> run =
        borrow_run(db, now_ms, std::int64_t{settings.rerun_limit_s} * 1000 + grace_ms);
    if (!run) return std::nullopt;
    try {
        const ProvedRun proved = prove_queued(db, *run, settings.rerun_limit_s);
        db.transact(boards_lock, [&] {
            enter_proved(db, *run, proved);
            release_replay(db, run->id);
        });
        return Status::ok;
    } catch (const Refusal& refusal) {
        db.transact(boards_lock, [&] {
            give_verdict(db, *run, refusal.status(), printable(refusal.what()));
            release_replay(db, run->id);
        });
        return refusal.status();
    }
}

hub_api::RunVerdict verdict_on(Visit& visit, std::int64_t id) {
    struct Judged {
        int status;
        std::string reason;
        std::string board;
        int score;
        std::int64_t day;
    };
    const std::string key = net::key_text(visit.signer);
    std::optional<Judged> run;
    visit.db().run("SELECT status, reason, board, score, day FROM board_runs WHERE id = ? AND key = ?",
                   {id, key}, [&](const sql::Row& row) {
                       run = {row.number(0), row.text(1), row.text(2), row.number(3), row.wide(4)};
                   });
    if (!run) throw Refusal(Status::not_found, "the hub knows of no run {} by this key", id);
    if (run->status == 0) return {};
    if (const auto status = static_cast<Status>(run->status); status != Status::ok)
        throw Refusal(status, "{}", run->reason);

    const catalog::Board& board = board_called(run->board);
    const hub_api::BoardPage page =
        scores_around(visit.db(), score_list(board, board.contest.daily ? run->day : 0), key);
    const auto own = std::ranges::find(page.scores, visit.signer, &hub_api::BoardRow::key);
    if (own == page.scores.end()) throw Refusal(Status::gone, "the hub has removed this run");
    return {true, run->score, own->score == run->score, own->rank, page.players};
}

void forget_old_verdicts(sql::Database& db, std::int64_t now_ms) {
    db.run("DELETE FROM board_runs WHERE sent_ms < ? AND status <> 0", {now_ms - verdict_life_ms});
}

/// The runs go first: that waits for a verdict that is being given, whose score then goes too.
void forget_runs_of(sql::Database& db, const std::string& key) {
    std::vector<std::int64_t> runs;
    db.run("DELETE FROM board_runs WHERE key = ? RETURNING id", {key},
           [&](const sql::Row& row) { runs.push_back(row.wide(0)); });
    remove_scores_of(db, key);
    for (const std::int64_t run : runs) release_replay(db, run);
    db.run("DELETE FROM board_prints WHERE key = ?", {key});
}

}  // namespace recess::hub
