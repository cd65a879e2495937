#pragma once

#include "hub/core/router.hpp"

namespace recess::hub {

/// OpenAPI 3.1, from the same tables that read the requests.
std::string openapi(const Endpoints& endpoints);

}  // namespace recess::hub
