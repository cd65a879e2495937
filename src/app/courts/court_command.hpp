#pragma once

#include <string>

#include "app/client/display_options.hpp"

namespace recess::app {

/// `recess hoops edit`. With no name, it starts a new court.
void edit_court(const std::string& name, const DisplayOptions& display);

/// `recess hoops check`. Throws an Error that gives the file, the line and the cause unless it can be played.
/// Otherwise it prints the court in brief, or all of it as JSON.
void check_court(const std::string& name, bool json);

}  // namespace recess::app
