#include "games/orbit/rules/flight.hpp"

namespace recess::orbit {
namespace {

constexpr float nose_rate = 30;    ///< 1/s: how quickly the nose settles on the velocity.
constexpr float steerage_way = 6;  ///< m/s. Below it the velocity says little about where to point.
constexpr float bank_rate = 7;
constexpr float boundary_depth = 60;  ///< Past the boundary, over which its push grows to the most.
constexpr float homeward = 0.9F;      ///< The cosine of how nearly a ship must head home to be let go.
constexpr float least_tank = 0.25F;   ///< To begin a boost.

float engine_thrust(const FlightTuning& flight, Engine engine, float speed) {
    if (engine == Engine::off) return 0;
    if (engine == Engine::boost) return flight.thrust + flight.boost;
    if (engine == Engine::cruise) return flight.thrust;
    return mix(flight.thrust, -flight.brake, ramp(flight.least_speed - 4, flight.least_speed + 4, speed));
}

/// Side thrusters. At a low speed they are held back, or the ship would spin.
Vec3 side_thrust(const FlightTuning& flight, const Motion& motion, const Vec2& steer, float seconds) {
    const float speed = length(motion.velocity);
    const Vec3 way = limit_length(motion.right() * steer.x + motion.top * steer.y, 1);
    const Vec3 along = direction_of(motion.velocity, motion.nose);
    const Vec3 thrust = (way - along * dot(way, along)) * std::min(flight.steering, flight.turn_rate * speed);
    // Square to the velocity halfway through the step, so that a turn neither gains speed nor loses it.
    return thrust - along * (dot(thrust, thrust) * seconds / (2 * std::max(speed, steerage_way)));
}

/// Mostly sideways, so that a ship swings round where a wall would stop it dead. The swing goes on until the
/// ship is heading home, or one that grazed the boundary would only slide along it. A pilot can overrule it
/// at first, but not far outside.
Vec3 boundary_push(const Setup& setup, Motion& motion) {
    const auto [metres, inward] = overstep_of(setup.system, motion.position);
    if (metres <= 0 && !motion.turning_back) return Vec3(0);
    const Vec3 home = direction_of(inward - direction_of(motion.position) * 2.0F);
    const float homing = dot(home, motion.nose);
    motion.turning_back = homing < homeward && metres > -boundary_depth;
    if (!motion.turning_back) return Vec3(0);

    const FlightTuning& flight = setup.tuning.flight;
    const float depth = ramp(0, boundary_depth, metres);
    const Vec3 aside = direction_of(home - motion.nose * homing, motion.top);
    return aside * (flight.steering * mix(0.6F, 2.0F, depth)) +
           inward * ((flight.thrust + flight.boost) * depth);
}

/// The nose follows the velocity: the tangent of the path. Near rest it stays put, but for the pilot's
/// steering.
void turn_nose(const FlightTuning& flight, const Vec2& steer, float seconds, Motion& motion) {
    const float way = ramp(steerage_way / 4, steerage_way, length(motion.velocity));
    const Vec3 along = direction_of(motion.velocity, motion.nose);
    Vec3 turn = along - motion.nose;
    if (dot(along, motion.nose) <
        0) {  // Behind it, the difference points through the ship and would turn nothing.
        turn = direction_of(along - motion.nose * dot(along, motion.nose), motion.top);
    }
    const Vec3 steered = (motion.right() * steer.x + motion.top * steer.y) * (flight.turn_rate * seconds);
    motion.nose = direction_of(motion.nose + mix(steered, turn * std::min(nose_rate * seconds, 1.0F), way));
    const Vec3 top = motion.top - motion.nose * dot(motion.top, motion.nose);
    motion.top = direction_of(top, direction_of(cross(motion.nose, {1, 0, 0}), up));
}

Engine run_engine(const FlightTuning& flight, Ship& ship) {
    const bool fuelled = ship.tank > (ship.engine == Engine::boost ? 0 : least_tank);
    const bool boosts = ship.input.engine == Engine::boost && fuelled;
    ship.tank = std::clamp(ship.tank + tick_s / (boosts ? -flight.boost_s : flight.refill_s), 0.0F, 1.0F);
    return ship.input.engine == Engine::boost && !boosts ? Engine::cruise : ship.input.engine;
}

/// The roll that puts the path's normal overhead, as in its Frenet frame. That frame spins on a straight path
/// and flips at a change of turn, so a steady lift is added to the normal, and a dive counts as a climb.
float bank_for(const FlightTuning& flight, const Motion& motion, const Vec3& acceleration) {
    const float steady_lift = flight.steering / 2 + 1;
    return arctangent(dot(acceleration, motion.right()),
                      std::abs(dot(acceleration, motion.top)) + steady_lift);
}

}  // namespace

// Half a drift, a kick and half a drift: the leapfrog. It is symplectic, so an orbit's energy does not creep.
void fall(const Sky& sky, const Interval& interval, Vec3& position, Vec3& velocity) {
    const float half_s = interval.seconds / 2;
    position += velocity * half_s;
    velocity += sky.gravity(position, interval.ahead_s + half_s) * interval.seconds;
    position += velocity * half_s;
}

Vec3 fly(const Setup& setup, const Sky& sky, const Interval& interval, const Vec2& steer, Engine engine,
         Motion& motion) {
    const FlightTuning& flight = setup.tuning.flight;
    const Vec3 before = motion.velocity;
    const float speed = length(before);
    const Vec3 turning_back = boundary_push(setup, motion);
    const Vec3 push = motion.nose * engine_thrust(flight, engine, speed) +
                      side_thrust(flight, motion, steer, interval.seconds) + turning_back -
                      before * flight.drag;
    motion.velocity += push * (interval.seconds / 2);
    fall(sky, interval, motion.position, motion.velocity);
    motion.velocity += push * (interval.seconds / 2);
    turn_nose(flight, steer, interval.seconds, motion);
    return (motion.velocity - before) / interval.seconds;
}

void fly_ship(const Setup& setup, const Sky& sky, Ship& ship) {
    const FlightTuning& flight = setup.tuning.flight;
    ship.engine = run_engine(flight, ship);
    const Vec3 acceleration = fly(setup, sky, {}, ship.input.steer, ship.engine, ship);
    ship.bank = mix(ship.bank, bank_for(flight, ship, acceleration), bank_rate * tick_s);
}

Vec2 steer_toward(const Motion& motion, const Vec3& direction) {
    constexpr float full_beyond = 0.22F;  // Radians.
    const Vec2 aside(dot(direction, motion.right()), dot(direction, motion.top));
    const float size = length(aside);
    const float angle = arctangent(size, dot(direction, motion.nose));
    return (size > 1e-4F ? aside / size : Vec2(0, 1)) * std::min(angle / full_beyond, 1.0F);
}

Motion cruising(const Setup& setup, const Vec3& position, const Vec3& direction) {
    constexpr float fastest_start = 60;
    const FlightTuning& flight = setup.tuning.flight;
    const float speed =
        flight.thrust >= fastest_start * flight.drag ? fastest_start : flight.thrust / flight.drag;
    return {.position = position,
            .velocity = direction * speed,
            .nose = direction,
            .top = direction_of(up - direction * direction.y, {1, 0, 0})};
}

}  // namespace recess::orbit
