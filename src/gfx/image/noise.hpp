#pragma once

#include <glm/common.hpp>

#include "core/math.hpp"
#include "core/random.hpp"

namespace recess::gfx {

/// From 0 to 1, and unrelated from one cell to the next.
inline float speckle(glm::ivec2 cell) {
    constexpr std::uint32_t row_step = 0x2545F491U;
    return Random{static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * row_step}.unit();
}

/// From 0 to 1, in smooth blotches about one unit across.
inline float mottle(Vec2 point) {
    const Vec2 corner = glm::floor(point);
    const glm::ivec2 cell(corner);
    const Vec2 within = point - corner;
    const Vec2 eased = within * within * (3.0F - 2.0F * within);
    const auto row = [&](int y) { return mix(speckle({cell.x, y}), speckle({cell.x + 1, y}), eased.x); };
    return mix(row(cell.y), row(cell.y + 1), eased.y);
}

}  // namespace recess::gfx
