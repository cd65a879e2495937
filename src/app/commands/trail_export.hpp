#pragma once

#include <filesystem>
#include <string>

#include "core/rules.hpp"

namespace recess::app {

/// Writes the level that `options` make of a track, as JSON or OBJ by the ending of `out`. Throws an Error if
/// it cannot.
void trail_export(const std::string& track, MatchOptions options, const std::filesystem::path& out);

}  // namespace recess::app
