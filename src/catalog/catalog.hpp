#pragma once

#include <span>
#include <string_view>

#include "core/rules.hpp"

namespace recess::catalog {

std::span<const Rules* const> games();

/// Throws an Error that lists the games if there is none of that name.
const Rules& game(std::string_view name);

}  // namespace recess::catalog
