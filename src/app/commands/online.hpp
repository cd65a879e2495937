#pragma once

#include <filesystem>

#include "app/client/display_options.hpp"
#include "app/online/session/session.hpp"

namespace recess::app {

/// Opens a lobby. With no name, the server is called after the player. `record` may be empty.
void host_in_window(HostPlan plan, const DisplayOptions& display, const std::filesystem::path& record);

void join_in_window(Visit visit, const DisplayOptions& display);

/// `visit` has all but the address, which the player picks.
void browse_in_window(Visit visit, const DisplayOptions& display);

}  // namespace recess::app
