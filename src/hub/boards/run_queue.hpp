#pragma once

// Runs wait in `board_runs` with the status 0, and keep their verdict there for a day. A copy of the hub
// borrows one for a while, so if it is killed, another takes the run over.

#include "catalog/boards.hpp"
#include "hub/boards/rankings.hpp"
#include "hub/core/settings.hpp"
#include "hub/core/visit.hpp"

namespace recess::hub {

/// Under the rules of this hub, unless a version is named.
ScoreList score_list(const catalog::Board& board, std::int64_t day,
                     std::optional<int> version = std::nullopt);
/// Throws a Refusal if there is none.
const catalog::Board& board_called(const std::string& name);

/// Throws a Refusal if the queue is full, or has enough from this key or this household.
hub_api::RunId queue_run(Visit& visit, const hub_api::SentRun& run, const Settings& settings);
int runs_waiting(sql::Database& db);

/// Re-runs the oldest that nobody has borrowed. Returns the status of its verdict, or nothing if there was
/// none.
std::optional<Status> judge_next_run(sql::Database& db, std::int64_t now_ms, const Settings& settings);
/// Throws the run's Refusal, if it had one.
hub_api::RunVerdict verdict_on(Visit& visit, std::int64_t id);

void forget_old_verdicts(sql::Database& db, std::int64_t now_ms);
void forget_runs_of(sql::Database& db, const std::string& key);

}  // namespace recess::hub
