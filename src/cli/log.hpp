#pragma once

#include <string_view>

namespace recess::cli {

/// Writes a line to standard error, after the time in UTC unless systemd's journal adds its own.
void log(std::string_view line);

}  // namespace recess::cli
