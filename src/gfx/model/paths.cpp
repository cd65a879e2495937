#include "gfx/model/paths.hpp"

namespace recess::gfx {

Path curve(const Vec3& from, const Vec3& corner, const Vec3& to, int segments) {
    Path path;
    for (int step = 0; step <= segments; ++step) {
        const float t = fraction(step, segments);
        path.push_back(from * square(1 - t) + corner * (2 * t * (1 - t)) + to * square(t));
    }
    return path;
}

Path joined(Path first, const Path& second) {
    if (first.back() == second.front()) first.pop_back();
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Path circle(const Vec3& center, float radius, int segments) {
    Path path;
    for (int step = 0; step <= segments; ++step) {
        path.push_back(center + heading(2 * pi * fraction(step % segments, segments)) * radius);
    }
    return path;
}

Path rounded_rectangle(const Vec3& center, Vec2 half, float radius) {
    constexpr int corner_segments = 4;
    Path path;
    float quarter = 0;
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
        for (int step = 0; step <= corner_segments; ++step) {
            const float angle = (quarter + fraction(step, corner_segments)) * pi / 2;
            path.push_back(center +
                           Vec3(corner * (half - radius) + Vec2(cosine(angle), sine(angle)) * radius, 0));
        }
        ++quarter;
    }
    path.push_back(path.front());
    return path;
}

Vec3 tangent_at(const Path& path, std::size_t point) {
    const std::size_t last = path.size() - 1;
    const bool closed = path.front() == path.back();
    const Vec3& before = point > 0 ? path[point - 1] : path[closed ? last - 1 : 0];
    const Vec3& after = point < last ? path[point + 1] : path[closed ? 1 : last];
    // Unit steps, so that a long segment does not outweigh a short one.
    return direction_of(direction_of(path[point] - before, {}) + direction_of(after - path[point], {}));
}

Vec3 spiral_direction(int index, int count) {
    const float height = 1 - fraction(2 * index + 1, count);
    return heading(static_cast<float>(index) * golden_angle) * std::sqrt(1 - square(height)) + up * height;
}

}  // namespace recess::gfx
