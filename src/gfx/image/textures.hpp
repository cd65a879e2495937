#pragma once

// Surfaces made from code. Each works over what a picture already holds, and takes the `size` in metres that
// the picture covers, so that it looks the same at any resolution.

#include <functional>

#include "gfx/image/painter.hpp"

namespace recess::gfx {

/// Blocks in courses.
struct Masonry {
    Vec2 block_m{0.42F, 0.165F};
    float stagger = 0.5F;  ///< How far each course is slid along, in blocks.
    float relief = 0.08F;  ///< How much darker a joint is. The blocks differ by less.
};

void lay_masonry(Image& picture, Vec2 size, const Masonry& masonry = {});

/// Stains and grit that darken it by up to `depth`.
void stain(Image& picture, Vec2 size, float depth);

/// What `draw` paints, in metres and in any opaque colour, becomes a tube that is white hot in the middle and
/// has a halo of `color`. The halo has no alpha, so it adds to whatever the picture is laid over.
void add_neon(Image& picture, Vec2 size, const Vec3& color, const std::function<void(Painter&)>& draw);

}  // namespace recess::gfx
