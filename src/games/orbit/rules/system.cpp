#include "games/orbit/rules/system.hpp"

#include <cmath>

namespace recess::orbit {
namespace {

/// Whole turns are dropped while it is still a double, so a late tick is as exact as the first.
float angle_of_turns(double turns) {
    return 2 * pi * static_cast<float>(turns - std::floor(turns));
}

Vec3 offset_on(const Circuit& circuit, double clock_s) {
    const float angle = angle_of_turns(circuit.phase + clock_s / circuit.period_s);
    const float node = radians(circuit.node_deg);
    const Vec3 across = look_direction(node + pi / 2, radians(circuit.inclination_deg));
    return (heading(node) * cosine(angle) + across * sine(angle)) * circuit.radius;
}

}  // namespace

// Stretched upright, the boundary is a sphere. The distance to that, over the slope of the stretch, is a
// first-order distance to the boundary itself.
Overstep overstep_of(const System& system, const Vec3& position) {
    const Vec3 stretch(1, flattening, 1);
    const Vec3 slope = direction_of(position * stretch) * stretch;
    return {(length(position * stretch) - system.boundary) / length(slope), -direction_of(slope)};
}

Vec3 body_position(const System& system, int body, double time_s) {
    Vec3 position(0);
    for (int link = body; link != no_parent; link = system.bodies[link].parent) {
        position += offset_on(system.bodies[link].orbit, system.epoch_s + time_s);
    }
    return position;
}

Vec3 asteroid_position(const System& system, int asteroid, double time_s) {
    const Asteroid& it = system.asteroids[asteroid];
    return offset_on(it.orbit, system.epoch_s + time_s) + up * it.height;
}

Vec3 spin_axis(const Body& body) {
    return {sine(radians(body.tilt_deg)), cosine(radians(body.tilt_deg)), 0};
}

float spin_angle(const System& system, const Body& body, double time_s) {
    return angle_of_turns((system.epoch_s + time_s) / body.day_s);
}

}  // namespace recess::orbit
