#include "gfx/sdf/surface.hpp"

#include <meshoptimizer.h>

#include <array>
#include <cmath>
#include <utility>

#include "skeleton/rotation.hpp"

namespace recess::gfx::sdf {
namespace {

/// A smooth wobble, a quarter of a metre from crest to crest, that bends every straight line.
Vec3 wobble(const Vec3& p) {
    const Vec3 phase = p * (2 * pi / 0.25F);
    return {sine(phase.y), sine(phase.x), cosine(phase.x) + cosine(phase.y)};
}

/// How far it is from `start` to the first crossing of the surface, or `limit`.
float distance_out(const Field& field, const Vec3& start, const Vec3& direction, float limit) {
    constexpr int steps = 32;
    const float step = limit / steps;
    float last = field(start);
    if (last >= 0) return 0;
    for (int i = 1; i <= steps; ++i) {
        const float reach = step * static_cast<float>(i);
        const float here = field(start + direction * reach);
        if (here >= 0) return reach - step * here / (here - last);
        last = here;
    }
    return limit;
}

}  // namespace

Surface wrap(const Field& field, const Axis& axis, std::span<const float> rings, std::uint32_t sides) {
    const Vec3 across = skeleton::square_to(axis.direction, {0, 0, 1});
    // The corners stand a little proud, so that each polygon has the area of the circle that it stands for.
    const float step = 2 * pi / static_cast<float>(sides);
    const float proud = std::sqrt(step / sine(step));
    Surface tube;
    for (const float along : rings) {
        const Vec3 center = axis.origin + axis.direction * along;
        const auto ring = static_cast<std::uint32_t>(tube.points.size());
        for (std::uint32_t side = 0; side < sides; ++side) {
            const Vec3 outward = skeleton::about(axis.direction, step * static_cast<float>(side)) * across;
            tube.points.push_back(center +
                                  outward * proud * distance_out(field, center, outward, axis.max_radius));
            if (ring == 0) continue;
            const std::uint32_t here = ring + side;
            const std::uint32_t next = ring + (side + 1) % sides;
            tube.indices.insert(tube.indices.end(),
                                {here - sides, next - sides, next, here - sides, next, here});
        }
    }
    return tube;
}

void remove_covered(Surface& surface, const Field& cover) {
    std::vector<bool> covered;
    covered.reserve(surface.points.size());
    for (const Vec3& point : surface.points) covered.push_back(cover(point) < 0);
    std::vector<std::uint32_t> kept;
    for (auto corner = surface.indices.begin(); corner != surface.indices.end(); corner += 3) {
        if (!covered[corner[0]] || !covered[corner[1]] || !covered[corner[2]])
            kept.insert(kept.end(), corner, corner + 3);
    }
    surface.indices = std::move(kept);
}

Surface simplify(const Surface& surface, std::size_t triangles, float ripple) {
    if (surface.indices.empty()) return {};
    std::vector<Vec3> rippled = surface.points;
    if (ripple > 0) {
        for (Vec3& point : rippled) point += wobble(point) * ripple;
    }
    constexpr float any_error = 1;
    Surface result = surface;
    auto& [points, indices] = result;
    indices.resize(meshopt_simplify(indices.data(), surface.indices.data(), indices.size(), &rippled[0].x,
                                    points.size(), sizeof(Vec3), std::min(3 * triangles, indices.size()),
                                    any_error, 0, nullptr));
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), points.size());
    points.resize(meshopt_optimizeVertexFetch(points.data(), indices.data(), indices.size(),
                                              surface.points.data(), points.size(), sizeof(Vec3)));
    return result;
}

void restore_volume(Surface& surface, const Field& field) {
    struct Fan {
        Vec3 facing{};
        float area = 0;
        float lost_volume = 0;
    };
    std::vector<Fan> fans(surface.points.size());
    for (auto corner = surface.indices.begin(); corner != surface.indices.end(); corner += 3) {
        const Vec3 a = surface.points[corner[0]];
        const Vec3 b = surface.points[corner[1]];
        const Vec3 c = surface.points[corner[2]];
        const Vec3 facing = cross(b - a, c - a) / 2.0F;
        // Under a paraboloid, a triangle's mean depth is that of the middles of its edges.
        const float depth = -(field((a + b) / 2.0F) + field((b + c) / 2.0F) + field((c + a) / 2.0F)) / 3;
        for (int i = 0; i < 3; ++i) {
            Fan& fan = fans[corner[i]];
            fan.facing += facing;
            fan.area += length(facing);
            fan.lost_volume += length(facing) * depth;
        }
    }
    for (std::size_t i = 0; i < fans.size(); ++i) {
        const Fan& fan = fans[i];
        if (fan.area > 0) surface.points[i] += direction_of(fan.facing) * (fan.lost_volume / fan.area);
    }
}

Vec3 normal_at(const Field& field, const Vec3& point, float step) {
    constexpr std::array<Vec3, 4> tetrahedron{{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}};
    Vec3 gradient{};
    for (const Vec3& corner : tetrahedron) gradient += corner * field(point + corner * step);
    return direction_of(gradient / step);
}

float openness_at(const Field& field, const Vec3& point, const Vec3& normal, float reach) {
    // Over a plane, a sample is as far from everything as it is high. Any shortfall is something in the way.
    constexpr std::array<float, 4> heights{0.12F, 0.3F, 0.6F, 1};
    constexpr float darkness_per_sample = 0.3F;
    float openness = 1;
    for (const float share : heights) {
        const float height = share * reach;
        openness -= darkness_per_sample * ramp(height, 0, field(point + normal * height));
    }
    return std::max(openness, 0.0F);
}

}  // namespace recess::gfx::sdf
