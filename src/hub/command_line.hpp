#pragma once

namespace recess::hub {

/// Returns the exit status.
int run_command_line(int argc, const char* const* argv);

}  // namespace recess::hub
