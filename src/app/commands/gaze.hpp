#pragma once

// `recess gaze`. Each command prints CSV, and throws an Error if it fails.

#include <filesystem>

#include "gaze/origin.hpp"

namespace recess::app {

/// Every sample as it comes, trusted or not, timed from the first.
void gaze_watch(const gaze::Origin& origin, double seconds);

/// The aim after each row of a recording.
void gaze_filter(const std::filesystem::path& file);

}  // namespace recess::app
