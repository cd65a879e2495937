#pragma once

#include "server/plan.hpp"

namespace recess::server {

/// Hosts until the plan's matches are played, the admin quits or a signal comes. Results go to standard
/// output, and the log to standard error. Throws an Error if it cannot start.
void serve(const Plan& plan, bool json);

}  // namespace recess::server
