#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "net/host.hpp"

namespace recess::server {

/// The commands that an admin types.
struct Console {
    net::Host& host;
    std::filesystem::path config_file;  ///< For `reload`; may be empty.
    std::string invite;
    bool quit = false;

    /// Returns the reply, or what was wrong with the line, as whole lines.
    std::string run(std::string_view line);
};

}  // namespace recess::server
