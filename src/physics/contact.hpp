#pragma once

#include "physics/ballistics.hpp"

namespace recess::physics {

struct Material {
    float restitution = 0;
    float friction = 0;
};

/// Bounces a ball off a fixed surface whose unit `normal` points at it. Friction trades speed for spin until
/// the point of contact stops slipping. Returns the speed with which it struck, or 0 if it was already
/// leaving.
float bounce(const BallShape& ball, const Material& material, const Vec3& normal, Motion& motion);

}  // namespace recess::physics
