#pragma once

#include <vector>

#include "gfx/draw/painting.hpp"
#include "gfx/gl/program.hpp"

namespace recess::orbit {

/// Runs the fragment shader in use once for each pixel of a picture.
gfx::Image paint_by_shader(glm::ivec2 size);

/// The nebula and the stars.
class Heavens {
public:
    explicit Heavens(gfx::Quality quality);

    /// After all that is solid. It leaves the blended pass set.
    void draw() const;

private:
    gfx::Program nebula_program_{"orbit/nebula.glsl"};
    gfx::Program star_program_{"orbit/glow.glsl", gfx::Defines{"STARS"}};
    std::vector<gfx::HungPainting> sides_;
    gfx::Mesh stars_;
};

}  // namespace recess::orbit
