#pragma once

#include <cstdint>

#include "view/animation/posture.hpp"

namespace recess::view {

enum class Fall : std::uint8_t {
    backward,  ///< Thrown toward −z, on to the back.
    forward,   ///< Thrown toward +z, on to the front.
};

/// Someone thrown off their feet, who lands and gets up again as `progress` goes from 0 to 1. It is timed for
/// a second or a little more.
Posture fallen(const skeleton::Rig& rig, float progress, Fall way = Fall::backward);

}  // namespace recess::view
