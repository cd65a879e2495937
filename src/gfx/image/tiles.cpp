#include "gfx/image/tiles.hpp"

#include <algorithm>
#include <cstdint>

namespace recess::gfx {
namespace {

enum class TileKind : std::uint8_t { clear, edge, solid };

TileKind kind_of(const Image& image, PixelBox box) {
    constexpr int nearly_clear = 6;
    constexpr int nearly_solid = 230;
    const glm::ivec2 low = glm::max(box.low - 1, 0);
    const glm::ivec2 high = glm::min(box.high + 1, image.size);
    std::uint8_t least = 255;
    std::uint8_t most = 0;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            least = std::min(least, image.at(x, y).a);
            most = std::max(most, image.at(x, y).a);
        }
    }
    if (most <= nearly_clear) return TileKind::clear;
    return least >= nearly_solid ? TileKind::solid : TileKind::edge;
}

/// The largest rectangle of like tiles that has `corner` at its top left, which it clears.
PixelBox take_rectangle(Grid<TileKind>& tiles, glm::ivec2 corner) {
    const TileKind kind = tiles.at(corner.x, corner.y);
    glm::ivec2 best{0, 0};
    int width = tiles.size.x - corner.x;
    for (int y = corner.y; y < tiles.size.y && width > 0; ++y) {
        int run = 0;
        while (run < width && tiles.at(corner.x + run, y) == kind) ++run;
        width = run;
        const int height = y - corner.y + 1;
        if (width * height > best.x * best.y) best = {width, height};
    }
    for (int y = 0; y < best.y; ++y) std::fill_n(&tiles.at(corner.x, corner.y + y), best.x, TileKind::clear);
    return {corner, corner + best};
}

}  // namespace

Tiling cut_into_tiles(const Image& image, int tile) {
    const auto in_pixels = [&](PixelBox box) {
        return PixelBox{box.low * tile, glm::min(box.high * tile, image.size)};
    };
    Grid<TileKind> tiles((image.size + tile - 1) / tile);
    for (int y = 0; y < tiles.size.y; ++y) {
        for (int x = 0; x < tiles.size.x; ++x)
            tiles.at(x, y) = kind_of(image, in_pixels({{x, y}, {x + 1, y + 1}}));
    }

    Tiling tiling;
    for (int y = 0; y < tiles.size.y; ++y) {
        for (int x = 0; x < tiles.size.x; ++x) {
            const TileKind kind = tiles.at(x, y);
            if (kind == TileKind::clear) continue;
            (kind == TileKind::solid ? tiling.solid : tiling.edge)
                .push_back(in_pixels(take_rectangle(tiles, {x, y})));
        }
    }
    return tiling;
}

}  // namespace recess::gfx
