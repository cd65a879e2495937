#pragma once

#include <glm/vec2.hpp>

#include <functional>

#include "gfx/quality.hpp"

namespace recess::gfx {

/// The finest preset that keeps up 60 frames a second at this size, by drawing a like load where it is not
/// seen. It takes under a second, needs a current OpenGL context, and leaves the framebuffer as it was.
Quality measure_quality(glm::ivec2 pixels);

/// The same choice, given the seconds that a frame takes. A preset is tried only if the one below it passed.
Quality choose_quality(const std::function<float(Quality)>& frame_s);

}  // namespace recess::gfx
