#pragma once

#include <string_view>

#include "net/host.hpp"

namespace recess::server {

/// Returns the exit status.
int run_command_line(int argc, const char* const* argv);

/// A game and its match options as they are typed: "hoops --map moon". Throws an Error that names a bad one.
net::Fixture parse_fixture(std::string_view text);

}  // namespace recess::server
