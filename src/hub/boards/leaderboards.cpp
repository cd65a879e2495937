#include "hub/boards/leaderboards.hpp"

#include "cli/option_values.hpp"
#include "hub/boards/run_queue.hpp"

namespace recess::hub {
namespace {

using hub_api::BoardPeriod;

constexpr std::int64_t top_life_ms = 1000;

hub_api::BoardList list_boards() {
    hub_api::BoardList list;
    for (const auto& [name, rules, contest] : catalog::boards()) {
        list.boards.push_back({name, std::string(rules->info().title), contest.title, rules->info().version,
                               contest.measure, contest.daily});
    }
    return list;
}

ScoreList list_asked_for(const hub_api::BoardQuery& query, std::int64_t now_ms) {
    const catalog::Board& board = board_called(query.board);
    const std::int64_t day = hub_api::day_of(now_ms) - (query.period == BoardPeriod::yesterday ? 1 : 0);
    return score_list(board, query.period == BoardPeriod::all_time && !board.contest.daily ? 0 : day,
                      query.version);
}

/// Only a replay that has been proved and is on show, so that the hub is nobody's place to put files.
HttpResponse entry_replay(Visit& visit, const hub_api::RunId& entry) {
    std::vector<std::uint8_t> bytes;
    visit.db().run(
        "SELECT replay FROM board_replays WHERE entry = ?1 "
        "AND EXISTS (SELECT 1 FROM board_scores WHERE entry = ?1 AND hidden = 0)",
        {entry.id}, [&](const sql::Row& row) { bytes = row.bytes(0); });
    if (bytes.empty()) throw Refusal(Status::not_found, "there is no entry {}", entry.id);
    return download(visit.http, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void tidy_boards(sql::Database& db, std::int64_t now_ms) {
    db.transact(boards_lock, [&] {
        follow_bans(db);
        // A run of yesterday's may have been queued just before midnight.
        remove_days_before(db, hub_api::day_of(now_ms) - 2);
        forget_old_verdicts(db, now_ms);
    });
}

}  // namespace

Leaderboards::Leaderboards(Hub& hub)
    : hub_(hub),
      taken_(hub.metrics().counter("runs_taken_total", "Runs that were re-run and found legal")),
      refused_(hub.metrics().counter("runs_refused_total", "Runs that were refused after queueing")) {
    migrate_boards(*hub.store().lease());
    hub.serve(hub_api::get_boards, [json = hub_api::to_json(list_boards())](Visit&, hub_api::Nothing) {
        return HttpResponse{json};
    });
    hub.serve(hub_api::get_scores, std::bind_front(&Leaderboards::scores, this));
    hub.serve(hub_api::get_entry_replay, &entry_replay);
    hub.serve(hub_api::send_run, [&hub](Visit& visit, const hub_api::SentRun& run) {
        return queue_run(visit, run, hub.settings());
    });
    hub.serve(hub_api::get_verdict,
              [](Visit& visit, const hub_api::RunId& run) { return verdict_on(visit, run.id); });

    for (int judge = 0; judge < hub.settings().rerun_threads; ++judge) {
        hub.every(std::chrono::milliseconds(100), "re-run replays",
                  [this](sql::Database& db, std::int64_t /*now_ms*/) { judge_runs(db); });
    }
    hub.every(std::chrono::seconds(2), "tidy the boards", tidy_boards);
    hub.on_forget(forget_runs_of);
    hub.metrics().gauge("runs_waiting", "Runs in the queue",
                        [&hub] { return runs_waiting(*hub.store().lease()); });
}

HttpResponse Leaderboards::scores(Visit& visit, const hub_api::BoardQuery& query) {
    const ScoreList list = list_asked_for(query, visit.now_ms);
    if (query.around)
        return {hub_api::to_json(scores_around(visit.db(), list, net::key_text(*query.around)))};
    // Other versions are not kept, or a caller could fill the memory with them.
    const bool is_kept = list.board == score_list(board_called(query.board), 0).board;
    const std::pair place(list.board, query.period);
    if (const std::scoped_lock lock(mutex_); is_kept && visit.now_ms < tops_[place].until_ms)
        return {tops_[place].json};
    std::string json = hub_api::to_json(top_scores(visit.db(), list));
    if (const std::scoped_lock lock(mutex_); is_kept) tops_[place] = {json, visit.now_ms + top_life_ms};
    return {std::move(json)};
}

/// For about a second at most, so that a hub with a long queue still stops when it is asked to.
void Leaderboards::judge_runs(sql::Database& db) {
    for (const std::int64_t until_ms = hub_.now_ms() + 1000; hub_.now_ms() < until_ms;) {
        const std::optional<Status> status = judge_next_run(db, hub_.now_ms(), hub_.settings());
        if (!status) return;
        ++(status == Status::ok ? taken_ : refused_);
        if (const std::scoped_lock lock(mutex_); status == Status::ok) tops_.clear();
    }
}

std::string remove_entry_command(sql::Database& db, const std::string& id) {
    const auto entry = cli::whole_number<std::int64_t>("the entry", id, 1, INT64_MAX);
    migrate_boards(db);
    db.transact(boards_lock, [&] {
        if (!remove_entry(db, entry))
            throw Error("there is no entry {}; /v1/boards/scores lists them", entry);
    });
    return fmt::format("Entry {} is removed.\n", entry);
}

}  // namespace recess::hub
