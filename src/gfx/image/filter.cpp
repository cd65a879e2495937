#include "gfx/image/filter.hpp"

namespace recess::gfx {

void blur(Grid<float>& grid, int radius) {
    // Running sums: each step takes in the cell that enters the square and drops the one that leaves.
    const glm::ivec2 size = grid.size;
    const auto row = [&](int y) { return &grid.at(0, std::clamp(y, 0, size.y - 1)); };
    std::vector<float> columns(size.x);
    const auto column = [&](int x) { return columns[std::clamp(x, 0, size.x - 1)]; };
    for (int y = -radius - 1; y < radius; ++y) {
        for (int x = 0; x < size.x; ++x) columns[x] += row(y)[x];
    }

    const float share = 1 / square(static_cast<float>(2 * radius + 1));
    Grid<float> result(size);
    for (int y = 0; y < size.y; ++y) {
        const float* entering = row(y + radius);
        const float* leaving = row(y - radius - 1);
        for (int x = 0; x < size.x; ++x) columns[x] += entering[x] - leaving[x];
        float sum = 0;
        for (int x = -radius - 1; x < radius; ++x) sum += column(x);
        for (int x = 0; x < size.x; ++x) {
            sum += column(x + radius) - column(x - radius - 1);
            result.at(x, y) = sum * share;
        }
    }
    grid = std::move(result);
}

}  // namespace recess::gfx
