#pragma once

#include <array>

#include "core/math.hpp"

namespace recess::trail {

struct Station {
    Vec3 position{0};
    float yaw = 0;
};

/// A road in plan: the cubic that leaves one station and arrives at another, measured along its length. It
/// lies at height 0.
class Curve {
public:
    Curve(const Station& from, const Station& to);

    float length() const { return metres_.back(); }
    Station at(float metres) const;

private:
    static constexpr int pieces = 48;

    Vec3 point(float t) const;

    std::array<Vec3, 4> controls_;            ///< Bézier's.
    std::array<float, pieces + 1> metres_{};  ///< To the end of each piece.
};

}  // namespace recess::trail
