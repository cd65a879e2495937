#include "skeleton/rotation.hpp"

namespace recess::skeleton {

Quat rotation_of(const Tilt& tilt) {
    return about(up, tilt.turn) * about({1, 0, 0}, tilt.bow) * about({0, 0, 1}, tilt.lean);
}

Vec3 square_to(const Vec3& axis, const Vec3& v) {
    const Vec3 rest = v - axis * dot(v, axis);
    if (dot(rest, rest) > 1e-8F) return direction_of(rest);
    return direction_of(cross(axis, std::abs(axis.x) < 0.9F ? Vec3{1, 0, 0} : up));
}

Quat facing(const Vec3& forward, const Vec3& top) {
    const Vec3 z = direction_of(forward);
    const Vec3 y = square_to(z, top);
    return glm::quat_cast(glm::mat3(cross(y, z), y, z));
}

Quat between(const Vec3& from, const Vec3& to) {
    const Vec3 half_way = direction_of(from + to, square_to(from, up));
    return glm::normalize(Quat{dot(from, half_way), cross(from, half_way)});
}

Quat blend(const Quat& from, const Quat& to, float t) {
    return glm::normalize(from * (1 - t) + to * (glm::dot(from, to) < 0 ? -t : t));
}

}  // namespace recess::skeleton
