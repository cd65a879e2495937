#pragma once

#include <string>

#include "hub/http/http_server.hpp"

namespace recess::hub {

/// What the operator chooses. hub/options.cpp has the flag of each.
struct Settings {
    HttpSettings http;
    std::string database;
    std::string name = "Recess hub";
    std::string host;  ///< The name that clients dial, or empty for any.
    int requests_per_s = 50;
    std::string
        udp;  ///< Where the world reaches this copy's UDP port, or empty for the host in the hub's URL.
    int relayed_guests = 64;

    int rerun_threads = 1;  ///< With none, this copy leaves the leaderboards' re-runs to the others.
    int rerun_limit_s = 30;
    int most_runs_waiting = 256;

    std::string playlists;  ///< A file, or empty for the shipped one.
};

}  // namespace recess::hub
