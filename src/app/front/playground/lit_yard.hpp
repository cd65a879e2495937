#pragma once

#include <vector>

#include "app/front/playground/yard.hpp"
#include "gfx/draw/prop.hpp"

namespace recess::app::playground {

/// The playground with its light baked in: plain data, ready to be cached or drawn.
struct LitYard {
    struct Part {
        gfx::LitModel model;
        Motion motion;
    };

    gfx::Painting ground;
    std::vector<gfx::Painting> signs;
    std::vector<Part> parts;
};

/// From the cache, or else modelled and lit. It needs no OpenGL, so any thread may call it.
LitYard load_yard(gfx::Quality quality);

}  // namespace recess::app::playground
