#pragma once

#include <initializer_list>

#include "core/random.hpp"
#include "track/path.hpp"

namespace recess::trail::test {

inline track::Path path_through(std::initializer_list<Vec3> positions, track::Dangers dangers = {}) {
    track::Path path;
    for (const Vec3& position : positions) path.points.push_back({position, dangers});
    return path;
}

/// A walk made to be awkward: it stands still, climbs straight up and down, doubles back and returns to
/// places where it has been, with every danger at its most.
inline track::Path awkward_path(std::uint32_t seed, int most_points) {
    Random random = Random::stream(seed, 1000);
    track::Path path = path_through({Vec3(0)}, {1, 1});
    const int count = 2 + random.below(most_points - 1);
    while (std::ssize(path.points) < count) {
        const int size = static_cast<int>(path.points.size());
        Vec3 next = path.points.back().position;
        const int kind = random.below(8);
        const float metres = random.between(0.2F, 12);
        const float yaw = random.spread(pi);
        if (kind == 0) next.y += random.chance(0.5F) ? metres : -metres;
        if (kind == 1) next = path.points[std::max(size - 2, 0)].position;
        if (kind == 2) next = path.points[random.below(size)].position;
        if (kind == 3) next += look_direction(yaw, random.spread(pi / 2)) * metres;
        if (kind > 4) next += heading(yaw) * metres;
        path.points.push_back({next, {1, 1}});
    }
    return path;
}

}  // namespace recess::trail::test
