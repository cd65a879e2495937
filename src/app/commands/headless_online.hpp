#pragma once

// The online commands that need no window. Each throws an Error if it fails.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hub_api/core/url.hpp"
#include "net/client.hpp"

namespace recess::app {

/// A bot plays one match through the real client, and prints how it went. `record` may be empty.
void join_as_bot(const std::string& address, const std::optional<hub_api::Url>& hub,
                 const net::JoinOptions& options, const std::filesystem::path& record, bool json);

/// Prints the servers at `addresses` and on `hub` or, with neither, those on the local network.
void list_servers(const std::vector<std::string>& addresses, const std::optional<hub_api::Url>& hub,
                  bool json);

}  // namespace recess::app
