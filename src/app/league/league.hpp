#pragma once

#include "app/client/client.hpp"

namespace recess::app {

/// Pushes the profile's season, or else the choice of a team.
void open_league(Client& client);

}  // namespace recess::app
