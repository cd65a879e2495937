#pragma once

#include <array>

namespace recess::gaze {

/// An AprilTag by row from the top, true for white. Its outermost cells are the white margin, without which
/// it is not found.
using Tag = std::array<std::array<bool, 10>, 10>;

/// Numbers 0 to 3 of tag36h11, the family that Pupil Capture looks for unless told otherwise.
const std::array<Tag, 4>& corner_tags();

}  // namespace recess::gaze
