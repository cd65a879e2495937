#pragma once

// The online commands that need no window. Each throws an Error if it fails.

#include <filesystem>
#include <string>
#include <vector>

#include "net/client.hpp"

namespace recess::app {

/// A bot plays one match through the real client, and prints how it went. `record` may be empty.
void join_as_bot(const std::string& address, const net::JoinOptions& options,
                 const std::filesystem::path& record, bool json);

/// Prints the servers at `addresses` or, with none, those on the local network.
void list_servers(const std::vector<std::string>& addresses, bool json);

}  // namespace recess::app
