#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <optional>
#include <string_view>

#include "gaze/origin.hpp"
#include "gfx/quality.hpp"

namespace recess::app {

/// By gfx::Quality.
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

struct DisplayOptions {
    glm::ivec2 size{1280, 720};
    std::optional<gfx::Quality> quality;  ///< Empty to suit the machine.
    std::optional<gaze::Origin> gaze;     ///< Empty for the one in the settings.
};

}  // namespace recess::app
