#pragma once

// What the shaders under data/shaders/people are told about an outfit and a face.

#include "gfx/gl/program.hpp"
#include "gfx/image/image.hpp"
#include "gfx/people/figure.hpp"
#include "gfx/people/model/body.hpp"
#include "gfx/people/outfit.hpp"

namespace recess::gfx::people {

Program make_program(Material material, Quality quality);

/// The team's name and the number, as top.glsl reads them.
Image paint_emblem(const Outfit& outfit);

/// Sets the uniforms with which `program`, which is in use, paints `section`.
void set_paint(const Program& program, const Section& section, const Outfit& outfit, const Face& face);

}  // namespace recess::gfx::people
