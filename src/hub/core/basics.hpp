#pragma once

#include "hub/core/hub.hpp"

namespace recess::hub {

/// What belongs to no feature: the hub's key and clock, deleting a player, the page, and the operator's
/// routes.
void serve_basics(Hub& hub);

}  // namespace recess::hub
