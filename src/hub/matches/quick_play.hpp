#pragma once

#include <atomic>
#include <mutex>

#include "hub/core/hub.hpp"
#include "hub/matches/playlists.hpp"

namespace recess::hub {

/// Queues, parties, bookings, results and ladders. It reads the server list, so it is made after that.
class QuickPlay final : public Feature {
public:
    explicit QuickPlay(Hub& hub);

private:
    void serve_players(Hub& hub);
    void serve_servers(Hub& hub);
    void add_chores(Hub& hub);
    void tidy(sql::Database& db, std::int64_t now_ms);
    std::string playlists_json(Visit& visit);

    Playlists playlists_;
    /// Since when this copy and its database have been up, so that others' silence is their own.
    std::atomic<std::int64_t> listening_since_ms_;
    std::mutex mutex_;  ///< For those below.
    std::string playlists_json_;
    std::int64_t playlists_made_ms_ = 0;
};

}  // namespace recess::hub
