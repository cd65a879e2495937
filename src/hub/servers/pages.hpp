#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "hub/core/visit.hpp"
#include "hub_api/servers.hpp"

namespace recess::hub {

/// Answers for the list from a copy in memory, sorted and with each server's JSON ready.
class ServerPages {
public:
    /// A `hub_api::ServerPage`.
    std::string page(Visit& visit, const hub_api::ServerQuery& query);

private:
    struct Entry {
        hub_api::ListedServer server;
        std::string fingerprint;
        std::string json;
    };
    struct Edition {
        std::int64_t made_ms = 0;
        std::vector<Entry> entries;

        bool is_fresh(std::int64_t now_ms) const;
    };

    std::shared_ptr<const Edition> edition_for(Visit& visit);
    std::shared_ptr<const Edition> latest();

    std::mutex editor_;  ///< Held by the one request that makes the next edition.
    std::mutex mutex_;   ///< For `latest_`.
    std::shared_ptr<const Edition> latest_ = std::make_shared<Edition>();
};

}  // namespace recess::hub
