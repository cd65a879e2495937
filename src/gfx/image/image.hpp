#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <filesystem>
#include <vector>

namespace recess::gfx {

/// A rectangle of cells, row after row.
template <class Cell>
struct Grid {
    glm::ivec2 size{};
    std::vector<Cell> cells;

    Grid() = default;
    explicit Grid(glm::ivec2 extent, const Cell& fill = {})
        : size(extent), cells(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    Cell& at(int x, int y) { return cells[static_cast<std::size_t>(y) * size.x + x]; }
    const Cell& at(int x, int y) const { return cells[static_cast<std::size_t>(y) * size.x + x]; }
};

/// Calls `visit(x, y, uv)` for each cell of a grid, where `uv` is the cell's middle, from 0 to 1.
template <class Visit>
void for_each_cell(glm::ivec2 size, Visit visit) {
    const glm::vec2 step = 1.0F / glm::vec2(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) visit(x, y, (glm::vec2(x, y) + 0.5F) * step);
    }
}

using Pixel = glm::u8vec4;

/// Red, green, blue and alpha. Its first row is the top of a picture, and v = 0 of a texture.
using Image = Grid<Pixel>;

inline Pixel to_pixel(const glm::vec4& color) {
    return Pixel(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F);
}

inline glm::vec4 to_color(const Pixel& pixel) {
    return glm::vec4(pixel) * (1.0F / 255);
}

/// Half as wide and high, each pixel the mean of four.
Image halved(const Image& image);

/// A PNG, JPEG, TGA or BMP file with at most `longest_side` pixels each way. Throws an Error that names it.
Image load_image(const std::filesystem::path& path, int longest_side);

/// Writes the colours without the alpha. Throws an Error that names the file if it cannot.
void save_png(const Image& image, const std::filesystem::path& path);

}  // namespace recess::gfx
