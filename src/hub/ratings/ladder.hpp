#pragma once

// The table `ratings`, which has a row for each player and playlist from their first ranked match on.

#include "hub/ratings/weng_lin.hpp"
#include "hub_api/ratings.hpp"
#include "sql/database.hpp"

namespace recess::hub {

void migrate_ratings(sql::Database& db);

Rating rating_of(sql::Database& db, std::string_view playlist, std::string_view key);
void record_match(sql::Database& db, std::string_view playlist, std::string_view key, const Rating& rating,
                  bool won);
void forget_ratings(sql::Database& db, const std::string& key);

/// Banned players are left out.
hub_api::Ladder read_ladder(sql::Database& db, const hub_api::LadderQuery& query);

}  // namespace recess::hub
