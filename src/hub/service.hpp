#pragma once

#include <memory>
#include <vector>

#include "hub/core/hub.hpp"

namespace recess::hub {

/// A whole hub, which answers from when it is made until it is destroyed.
class Service {
public:
    /// Migrates the database. Throws an Error if it cannot, or cannot listen.
    explicit Service(const Settings& settings, Clock clock = system_time_ms);
    ~Service();

    Hub& hub() { return hub_; }

private:
    Listener listener_;
    Hub hub_;
    std::vector<std::unique_ptr<Feature>> features_;
    std::unique_ptr<HttpServer> http_;
};

/// Until SIGINT or SIGTERM.
void serve(const Settings& settings);

}  // namespace recess::hub
