#pragma once

#include <glm/common.hpp>

#include "core/math.hpp"

namespace recess::ui {

/// In canvas units from the top left.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 size() const { return {width, height}; }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    constexpr Vec2 at(float across, float down) const { return {x + width * across, y + height * down}; }
    constexpr Vec2 centre() const { return at(0.5F, 0.5F); }
    /// Half way down, `inset` in from the left or the right edge: where a line of text starts or ends.
    constexpr Vec2 from_left(float inset) const { return {x + inset, y + height / 2}; }
    constexpr Vec2 from_right(float inset) const { return {right() - inset, y + height / 2}; }

    constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }

    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

/// The unit vector at `angle`, clockwise from straight up as on a clock's face.
inline Vec2 clock_hand(float angle) {
    return {sine(angle), -cosine(angle)};
}

}  // namespace recess::ui
