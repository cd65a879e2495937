#pragma once

// What players ask of Quick Play. Each throws a Refusal that says why not.

#include "hub/core/visit.hpp"
#include "hub/matches/playlists.hpp"

namespace recess::hub::queue {

hub_api::QueueStatus check_in(Visit& visit, const Playlists& playlists, const net::Identity& hub,
                              const std::string& name);
void start_search(Visit& visit, const Playlists& playlists, const hub_api::Search& search);
void stop_search(Visit& visit);

/// Either ends the searches of the parties that it changes.
void join_party(Visit& visit, std::string_view typed_code);
void leave_party(Visit& visit);

void forget(sql::Database& db, const std::string& key);
/// Ends the searches of those who have gone away, and later their place in a party.
void drop_the_silent(sql::Database& db, std::int64_t now_ms);

}  // namespace recess::hub::queue
