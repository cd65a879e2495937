#pragma once

#include "hub/matches/playlists.hpp"
#include "sql/database.hpp"

namespace recess::hub {

/// Makes the matches that the searches allow, and proposes each to a server with a free room. Returns how
/// many. Call it under `matches_lock`.
int book_matches(sql::Database& db, const Playlists& playlists, std::int64_t now_ms);

}  // namespace recess::hub
