#pragma once

#include "core/math.hpp"
#include "gfx/image/image.hpp"

namespace recess::gfx {

/// Replaces each cell by the mean of the square that reaches `radius` cells each way. The edge repeats.
void blur(Grid<float>& grid, int radius);

/// Between the four cells nearest to `uv`, which runs from 0 to 1 over the grid. The edge repeats.
template <class Cell>
Cell sample(const Grid<Cell>& grid, Vec2 uv) {
    const Vec2 spot = glm::clamp(uv * Vec2(grid.size) - 0.5F, Vec2(0), Vec2(grid.size) - 1.001F);
    const glm::ivec2 cell(spot);
    const Vec2 within = spot - Vec2(cell);
    const Cell* upper = &grid.at(cell.x, cell.y);
    const Cell* lower = upper + grid.size.x;
    return mix(mix(upper[0], upper[1], within.x), mix(lower[0], lower[1], within.x), within.y);
}

}  // namespace recess::gfx
