#include "physics/shapes.hpp"

#include <glm/common.hpp>

namespace recess::physics {
namespace {

Separation from_ball(const Vec3& centre, float radius, const Vec3& point) {
    const Vec3 away = point - centre;
    return {length(away) - radius, direction_of(away, up)};
}

Separation separation_of(const Ground& ground, const Vec3& point) {
    return {point.y - ground.height, up};
}

Separation separation_of(const Box& box, const Vec3& point) {
    const Vec3 local = point - box.centre;
    const Vec3 beyond = glm::abs(local) - box.half;
    const int axis = beyond.x > std::max(beyond.y, beyond.z) ? 0 : beyond.y > beyond.z ? 1 : 2;
    if (beyond[axis] > 0) return from_ball(glm::clamp(local, -box.half, box.half), 0, local);
    Separation inside{.distance = beyond[axis]};
    inside.normal[axis] = std::copysign(1.0F, local[axis]);
    return inside;
}

Separation separation_of(const Capsule& capsule, const Vec3& point) {
    return from_ball(nearest_on_segment(capsule.from, capsule.to, point), capsule.radius, point);
}

Separation separation_of(const Ring& ring, const Vec3& point) {
    return from_ball(ring.centre + direction_of(flat(point - ring.centre)) * ring.radius, ring.tube_radius,
                     point);
}

}  // namespace

Separation separation(const Shape& shape, const Vec3& point) {
    return std::visit([&](const auto& exact) { return separation_of(exact, point); }, shape);
}

Vec3 nearest_on_segment(const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 along = to - from;
    const float length_squared = dot(along, along);
    return length_squared > 0 ? from + along * ramp(0, length_squared, dot(point - from, along)) : from;
}

// A sphere can always move as far as its gap to the shape without touching it, so marching by the gap cannot
// skip anything, whatever the shape. The least step keeps a path that grazes the surface from taking for
// ever.
std::optional<Hit> sweep(const Shape& shape, float radius, const Vec3& from, const Vec3& to) {
    constexpr float touching_m = 1e-4F;
    constexpr float least_step_m = 0.004F;
    constexpr float least_approach = 1e-4F;  // The sine of an angle: a path flatter than this is sliding.
    const float path_length = length(to - from);
    if (path_length <= 0) return std::nullopt;
    const Vec3 direction = (to - from) / path_length;

    float travelled = 0;
    while (true) {
        const Vec3 centre = from + direction * travelled;
        const auto [distance, normal] = separation(shape, centre);
        const float gap = distance - radius;
        if (gap < touching_m && dot(direction, normal) < -least_approach) {
            return Hit{travelled / path_length, centre - normal * gap, normal};
        }
        if (travelled >= path_length || travelled + gap > path_length) return std::nullopt;
        travelled = std::min(travelled + std::max(gap, least_step_m), path_length);
    }
}

}  // namespace recess::physics
