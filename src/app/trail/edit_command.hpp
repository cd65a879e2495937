#pragma once

#include <filesystem>

#include "app/client/display_options.hpp"

namespace recess::app {

/// `recess trail edit`. With no file, it starts a new trail.
void edit_trail(const std::filesystem::path& file, const DisplayOptions& display);

}  // namespace recess::app
