#pragma once

// A spinning ball in the air.

#include "core/math.hpp"

namespace recess::physics {

struct BallShape {
    float radius = 0;   ///< m.
    float mass = 0;     ///< kg.
    float inertia = 0;  ///< In units of mass × radius²: 2/3 for a thin shell.
    float drag = 0;     ///< The drag coefficient.
    float lift = 0;     ///< The lift coefficient, per unit of surface speed ÷ speed.
};

struct Motion {
    Vec3 position{};
    Vec3 velocity{};
    Vec3 spin{};  ///< rad/s.
};

/// What acts on one kind of ball in flight, per unit of mass.
struct Air {
    float gravity = 0;  ///< m/s².
    float drag = 0;     ///< 1/m: times speed², an acceleration.
    float magnus = 0;   ///< Times spin × velocity, an acceleration.
    Vec3 wind{};        ///< m/s, and level.
};

/// Drag is ½ρA·Cd·v². Lift is ½ρA·Cl·v² with Cl = lift·rω/v, which leaves ½ρA·lift·r·ωv.
constexpr Air air_for(const BallShape& ball, float gravity, float air_density) {
    const float per_coefficient = 0.5F * air_density * pi * square(ball.radius) / ball.mass;
    return {.gravity = gravity,
            .drag = per_coefficient * ball.drag,
            .magnus = per_coefficient * ball.lift * ball.radius};
}

inline Vec3 acceleration(const Air& air, const Motion& motion) {
    const Vec3 velocity = motion.velocity - air.wind;
    return cross(motion.spin, velocity) * air.magnus - velocity * (air.drag * length(velocity)) -
           up * air.gravity;
}

/// One step of free flight. Moving by the mean of the old and new velocities makes it exact without air.
inline void fly(const Air& air, Motion& motion, float seconds) {
    const Vec3 change = acceleration(air, motion) * seconds;
    motion.position += (motion.velocity + change * 0.5F) * seconds;
    motion.velocity += change;
}

/// No flight is followed for longer, since enough lift could keep a ball up for ever.
inline constexpr int max_flight_steps = 4096;

/// Where and when a flight comes down through a level plane.
struct Descent {
    Motion motion;
    float seconds = 0;
};

/// Flies in steps of `step_s` until the ball is falling and at `height`; if it never gets so high, to its
/// peak.
Descent descend_to(const Air& air, Motion motion, float height, float step_s);

/// The launch velocity that, flown in steps of `step_s`, comes down through `target`. Without air the flight
/// would peak `rise` above the target, and must peak above `from`. Any spin must be level and square to the
/// throw.
Vec3 solve_arc(const Air& air, const Vec3& from, const Vec3& spin, const Vec3& target, float rise,
               float step_s);

/// The launch velocity that, with no spin, is at `target` after `steps` of `step_s`.
Vec3 solve_throw(const Air& air, const Vec3& from, const Vec3& target, int steps, float step_s);

}  // namespace recess::physics
