#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "track/recording.hpp"

namespace recess::track {

inline constexpr std::size_t most_kept_samples = 4000;

/// A walk as the game keeps it, in our own JSON: thinned, and with positions, heights and times counted from
/// its start, so that nothing says where or when it was. Its readings stay, for the settings to make dangers
/// of.
std::string to_json(const Recording& recording, std::string_view name);

}  // namespace recess::track
