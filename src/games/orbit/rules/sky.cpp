#include "games/orbit/rules/sky.hpp"

#include "core/ticks.hpp"

namespace recess::orbit {

Sky::Sky(const System& system, int tick) : bodies_(system.bodies.size()) {
    constexpr int rate = at_120_hz::tick_rate;
    const auto add = [&](auto position_at, int index, float radius, float gravity) {
        const Vec3 now = position_at(system, index, static_cast<double>(tick) / rate);
        const Vec3 next = position_at(system, index, static_cast<double>(tick + 1) / rate);
        globes_.push_back({now, (next - now) * static_cast<float>(rate), radius, gravity * square(radius)});
    };
    for (int i = 0; i < std::ssize(system.bodies); ++i) {
        add(body_position, i, system.bodies[i].radius, system.bodies[i].gravity);
    }
    for (int i = 0; i < std::ssize(system.asteroids); ++i)
        add(asteroid_position, i, system.asteroids[i].radius, 0);
}

Vec3 Sky::gravity(const Vec3& point, float ahead_s) const {
    Vec3 pull(0);
    for (const Globe& body : bodies()) {
        const Vec3 toward = body.after(ahead_s) - point;
        // Inside, as in a ball of even density, the pull falls to nothing at the middle.
        const float distance = std::max(length(toward), body.radius);
        pull += toward * (body.gm / (distance * distance * distance));
    }
    return pull;
}

}  // namespace recess::orbit
