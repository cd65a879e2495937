#pragma once

// Each player's best on each list, and their ranks. Counting the scores ahead of one would take as long as
// the list is, so `board_tallies` counts them by cost, and again in buckets of 2^6, 2^12 and 2^18 costs. A
// rank is then the sum of at most 63 tallies of each size.

#include <string>

#include "hub_api/boards.hpp"
#include "sql/database.hpp"

namespace recess::hub {

/// Whatever changes a list does so in a transaction, and under this lock if it may add to one.
inline constexpr std::string_view boards_lock = "boards";

struct ScoreList {
    std::string board;     ///< With its rules' version: "trail.meadow@1".
    std::int64_t day = 0;  ///< 0 for all time.
};

struct KeptScore {
    std::string key;
    int cost = 0;  ///< As `hub_api::cost_of` gives it.
    std::int64_t entry = 0;
    std::int64_t sent_ms = 0;
};

void migrate_boards(sql::Database& db);

hub_api::BoardPage top_scores(sql::Database& db, const ScoreList& list);
hub_api::BoardPage scores_around(sql::Database& db, const ScoreList& list, const std::string& key);

/// Returns whether it is the player's best there, and so was kept.
bool offer_score(sql::Database& db, const ScoreList& list, const KeptScore& score);
/// Returns whether there was such an entry.
bool remove_entry(sql::Database& db, std::int64_t entry);
void remove_scores_of(sql::Database& db, const std::string& key);
/// Only some, if there are many.
void remove_days_before(sql::Database& db, std::int64_t day);
/// Hides the scores of keys that have been banned, and brings back those of keys that are so no more.
void follow_bans(sql::Database& db);
/// Deletes an entry's replay unless a list has it.
void release_replay(sql::Database& db, std::int64_t entry);

}  // namespace recess::hub
