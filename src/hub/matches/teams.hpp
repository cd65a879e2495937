#pragma once

#include <optional>

#include "hub/matches/matching.hpp"

namespace recess::hub {

using Teams = std::vector<std::vector<Placing>>;

/// The `chosen` parties in the teams that are most even in numbers and then in skill, or nothing if they do
/// not fit.
std::optional<Teams> balance(const Format& format, std::span<const Party> parties,
                             std::span<const std::size_t> chosen);

}  // namespace recess::hub
