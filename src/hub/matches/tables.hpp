#pragma once

// The life of a match, in the column `matches.state`:
//
//     proposed ─► playing ─► over      the server takes the booking, and later reports the result
//        │           └► lost ─┘        or it goes silent, or forgets the match; a late result still counts
//        └► deleted                    it declines or never answers, or a party stops; the searches go on as
//        they were
//
// `seats.holder` is a player's key for as long as the seat is theirs. It is unique, so nobody is in two
// matches.

#include <cstdint>
#include <string_view>

#include "sql/database.hpp"

namespace recess::hub {

/// Whatever changes a party, a search or a match does so under this lock.
inline constexpr std::string_view matches_lock = "matches";

/// Players and servers that have not been heard for longer are given no match.
inline constexpr std::int64_t freshly_heard_ms = 10'000;

void migrate_matches(sql::Database& db);

/// Deletes the match if it is only proposed.
void withdraw_match(sql::Database& db, std::int64_t match);
/// Gives a match its last state, and lets its players search again.
void close_match(sql::Database& db, std::int64_t match, std::string_view state, std::int64_t now_ms);

std::vector<std::int64_t> ids_of(sql::Database& db, std::string_view sql, sql::Database::Arguments arguments);

}  // namespace recess::hub
