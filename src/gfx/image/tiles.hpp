#pragma once

#include <vector>

#include "gfx/image/image.hpp"

namespace recess::gfx {

/// Pixels from `low` up to, but not including, `high`.
struct PixelBox {
    glm::ivec2 low{};
    glm::ivec2 high{};
};

/// The parts of a picture that are worth drawing. Only the edge needs blending, which a processor pays dearly
/// for.
struct Tiling {
    std::vector<PixelBox> solid;
    std::vector<PixelBox> edge;
};

/// Sorts squares of `tile` pixels by their alpha, drops the clear ones and merges the rest into rectangles. A
/// square is judged with a pixel round it, since a filter reads that too.
Tiling cut_into_tiles(const Image& image, int tile);

}  // namespace recess::gfx
