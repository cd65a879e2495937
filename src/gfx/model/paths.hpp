#pragma once

#include <cstddef>
#include <vector>

#include "core/math.hpp"

namespace recess::gfx {

/// Points joined by straight lines. It is closed if the last is the first.
using Path = std::vector<Vec3>;

/// The parabola that leaves `from` toward `corner` and arrives at `to` from it.
Path curve(const Vec3& from, const Vec3& corner, const Vec3& to, int segments);

/// `first` and then `second`, with a point that they share given once.
Path joined(Path first, const Path& second);

/// Level and closed.
Path circle(const Vec3& center, float radius, int segments);

/// Closed, and anticlockwise as seen from +z.
Path rounded_rectangle(const Vec3& center, Vec2 half, float radius);

/// The unit vector along a path at one of its points.
Vec3 tangent_at(const Path& path, std::size_t point);

/// How far along the path's points this one is, from 0 to 1.
inline float fraction_at(const Path& path, std::size_t point) {
    return static_cast<float>(point) / static_cast<float>(path.size() - 1);
}

/// `step` as a share of `steps`.
constexpr float fraction(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// One of `count` directions spread evenly over a sphere, on a spiral from the top to the bottom.
Vec3 spiral_direction(int index, int count);

inline constexpr float golden_angle = 2.399963F;

}  // namespace recess::gfx
