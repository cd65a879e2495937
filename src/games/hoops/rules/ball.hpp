#pragma once

// The ball when nobody holds it.

#include <array>
#include <optional>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

inline physics::Air air_of(const Setup& setup, const Vec3& wind) {
    physics::Air air = physics::air_for(setup.tuning.ball, setup.court.gravity, setup.court.air_density);
    air.wind = wind;
    return air;
}

/// The nearest place to `spot` where the ball is inside the fence.
inline Vec3 inside_cage(const Setup& setup, const Vec3& spot) {
    const float x = setup.court.cage.width / 2 - setup.tuning.ball.radius;
    const float z = setup.court.cage.length / 2 - setup.tuning.ball.radius;
    return {std::clamp(spot.x, -x, x), spot.y, std::clamp(spot.z, -z, z)};
}

/// Ring, board, pole and arm.
std::array<physics::Obstacle, 4> basket_obstacles(const Setup& setup, const Hoop& hoop);

/// Moves a free ball for a tick. If it drops through a ring, returns which end that is at.
std::optional<int> move_ball(const Setup& setup, State& state, Events& events);

bool is_out_of_cage(const Setup& setup, const Ball& ball);

inline bool is_still(const Ball& ball) {
    constexpr float still_speed = 0.4F;
    return dot(ball.velocity, ball.velocity) < square(still_speed);
}

}  // namespace recess::hoops
