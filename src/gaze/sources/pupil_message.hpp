#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaze/sample.hpp"

namespace recess::gaze {

/// What Pupil Capture sends for each picture in which it finds a surface.
struct SurfaceMessage {
    std::string name;
    std::vector<Sample> samples;
};

/// Nothing if `bytes` are not such a message in MessagePack. A malformed sample in a good message is left
/// out.
std::optional<SurfaceMessage> read_surface_message(std::string_view bytes);

}  // namespace recess::gaze
