#pragma once

#include <memory>

#include "hub/core/hub.hpp"

namespace recess::hub {

/// The list's routes, and a rendezvous on the UDP port with the hub's own number. If that is taken it throws
/// an Error, unless `any_port` will do.
std::unique_ptr<Feature> make_server_list(Hub& hub, bool any_port);

}  // namespace recess::hub
