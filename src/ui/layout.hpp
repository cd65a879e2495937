#pragma once

// Layout by cutting: each call takes a piece off a rectangle, and a gap after it.

#include <array>
#include <cstddef>

#include "ui/geometry.hpp"

namespace recess::ui {

inline constexpr float row_height = 48;
inline constexpr float gap = 10;

constexpr Rect cut_top(Rect& rest, float height = row_height) {
    const Rect piece{rest.x, rest.y, rest.width, height};
    rest.y += height + gap;
    rest.height -= height + gap;
    return piece;
}

constexpr Rect cut_bottom(Rect& rest, float height = row_height) {
    rest.height -= height + gap;
    return {rest.x, rest.bottom() + gap, rest.width, height};
}

constexpr Rect cut_left(Rect& rest, float width) {
    const Rect piece{rest.x, rest.y, width, rest.height};
    rest.x += width + gap;
    rest.width -= width + gap;
    return piece;
}

constexpr Rect cut_right(Rect& rest, float width) {
    rest.width -= width + gap;
    return {rest.right() + gap, rest.y, width, rest.height};
}

/// One of `count` equal parts, side by side.
constexpr Rect column(const Rect& whole, std::size_t index, std::size_t count) {
    const float pitch = (whole.width + gap) / static_cast<float>(count);
    return {whole.x + pitch * static_cast<float>(index), whole.y, pitch - gap, whole.height};
}

template <std::size_t Count>
constexpr std::array<Rect, Count> columns(const Rect& whole) {
    std::array<Rect, Count> parts{};
    for (std::size_t i = 0; i < Count; ++i) parts[i] = column(whole, i, Count);
    return parts;
}

}  // namespace recess::ui
