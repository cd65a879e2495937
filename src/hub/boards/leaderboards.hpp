#pragma once

#include <map>
#include <mutex>

#include "hub/core/hub.hpp"
#include "hub_api/boards.hpp"

namespace recess::hub {

/// A board for each contest that the games have. It names none of them.
class Leaderboards final : public Feature {
public:
    explicit Leaderboards(Hub& hub);

private:
    struct KeptTop {
        std::string json;
        std::int64_t until_ms = 0;
    };

    HttpResponse scores(Visit& visit, const hub_api::BoardQuery& query);
    void judge_runs(sql::Database& db);

    Hub& hub_;
    Metrics::Counter& taken_;
    Metrics::Counter& refused_;
    std::mutex mutex_;  ///< For the tops.
    std::map<std::pair<std::string, hub_api::BoardPeriod>, KeptTop> tops_;
};

/// The operator's command.
std::string remove_entry_command(sql::Database& db, const std::string& id);

}  // namespace recess::hub
