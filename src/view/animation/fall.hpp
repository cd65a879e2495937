#pragma once

#include "view/animation/posture.hpp"

namespace recess::view {

/// Someone thrown off their feet toward −z, who lands on their back and gets up again as `progress` goes from
/// 0 to 1. It is timed for a second or a little more.
Posture fallen(const skeleton::Rig& rig, float progress);

}  // namespace recess::view
