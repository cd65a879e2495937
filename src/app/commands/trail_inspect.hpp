#pragma once

#include <string>

#include "core/rules.hpp"

namespace recess::app {

/// Prints what a track file or a shipped trail holds, and the level that `options` make of it. Throws an
/// Error if it cannot.
void trail_inspect(const std::string& name, MatchOptions options, bool json);

}  // namespace recess::app
