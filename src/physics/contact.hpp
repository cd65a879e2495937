#pragma once

// A ball among fixed obstacles.

#include <cstddef>
#include <optional>
#include <span>

#include "physics/ballistics.hpp"
#include "physics/shapes.hpp"

namespace recess::physics {

struct Material {
    float restitution = 0;
    float friction = 0;
};

struct Obstacle {
    Shape shape;
    Material material;
};

/// Bounces a ball off a fixed surface whose unit `normal` points at it. Friction trades speed for spin until
/// the point of contact stops slipping. Returns the speed with which it struck, or 0 if it was already
/// leaving.
float bounce(const BallShape& ball, const Material& material, const Vec3& normal, Motion& motion);

struct Impact {
    std::size_t obstacle = 0;
    Vec3 position{};       ///< Of the ball's centre.
    float speed = 0;       ///< Into the surface.
    bool resting = false;  ///< Too gentle to bounce: the ball lies, rolls or slides there.
};

/// Flies the ball for `seconds`, swept against every obstacle. Returns its hardest impact, if it had any.
std::optional<Impact> advance(const BallShape& ball, const Air& air, std::span<const Obstacle> obstacles,
                              Motion& motion, float seconds);

}  // namespace recess::physics
