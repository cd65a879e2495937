#pragma once

#include "core/math.hpp"

namespace recess::skeleton {

/// Where the joints of a two-bone limb end up.
struct Bend {
    Vec3 middle{};  ///< The elbow or the knee.
    Vec3 end{};
    Vec3 hinge{};  ///< The middle joint's unit axis, which is defined even for a straight limb.
};

/// Reaches from `root` to `target`, or as near as the bones allow, with the middle joint toward the direction
/// `pole`.
Bend reach(const Vec3& root, const Vec3& target, const Vec3& pole, float inner_length, float outer_length);

}  // namespace recess::skeleton
