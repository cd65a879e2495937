#pragma once

namespace recess::app {

/// Does what the arguments say. Returns 0, or 2 after explaining wrong usage; throws an Error for bad input.
int run_command_line(int argc, const char* const* argv);

}  // namespace recess::app
