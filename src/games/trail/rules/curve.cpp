#include "games/trail/rules/curve.hpp"

namespace recess::trail {

Curve::Curve(const Station& from, const Station& to) {
    const float handle = flat_distance(from.position, to.position) / 3;
    controls_ = {flat(from.position), flat(from.position) + heading(from.yaw) * handle,
                 flat(to.position) - heading(to.yaw) * handle, flat(to.position)};
    for (int i = 1; i <= pieces; ++i) {
        const auto end = static_cast<float>(i);
        metres_[i] = metres_[i - 1] + flat_distance(point((end - 1) / pieces), point(end / pieces));
    }
}

Station Curve::at(float metres) const {
    const auto piece = std::upper_bound(metres_.begin() + 1, metres_.end() - 1, metres) - metres_.begin() - 1;
    const float t = (static_cast<float>(piece) + ramp(metres_[piece], metres_[piece + 1], metres)) / pieces;
    const Vec3 first = controls_[1] - controls_[0];
    const Vec3 second = controls_[2] - controls_[1];
    const Vec3 third = controls_[3] - controls_[2];
    return {point(t), yaw_of(mix(mix(first, second, t), mix(second, third, t), t))};
}

Vec3 Curve::point(float t) const {
    const Vec3 middle = mix(controls_[1], controls_[2], t);
    return mix(mix(mix(controls_[0], controls_[1], t), middle, t),
               mix(middle, mix(controls_[2], controls_[3], t), t), t);
}

}  // namespace recess::trail
