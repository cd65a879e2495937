#pragma once

#include <filesystem>
#include <vector>

#include "gaze/sample.hpp"

namespace recess::gaze {

/// One sample for each row of a CSV file: ours, with the columns t, x, y and perhaps confidence, or one of
/// Pupil Player's exports. A row with no position has no confidence. Throws an Error that names the line and
/// the cause.
std::vector<Sample> read_recording(const std::filesystem::path& path);

}  // namespace recess::gaze
