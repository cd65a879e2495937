#pragma once

#include "cli/process.hpp"

namespace recess::app {

using cli::print;
using cli::stop_requested;
using cli::warn;

}  // namespace recess::app
