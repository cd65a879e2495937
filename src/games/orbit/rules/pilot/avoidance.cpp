#include "games/orbit/rules/pilot/avoidance.hpp"

#include <limits>

#include "games/orbit/rules/flight.hpp"
#include "physics/shapes.hpp"

namespace recess::orbit {
namespace {

constexpr int look_steps = 16;
constexpr float look_step_s = 0.1F;
constexpr int ship_steps = 6;  ///< Another ship's course is not worth trusting for longer.
constexpr float body_margin = 10;
constexpr float rock_margin = 4;

struct Hazard {
    Globe globe;  ///< Its radius includes the ship's and a margin.
    int steps = look_steps;
};

using Hazards = schema::List<Hazard, max_bodies + max_asteroids + max_ships>;

Hazards hazards_near(const Setup& setup, const State& state, const Sky& sky, int ship) {
    const Motion& motion = state.ships[ship];
    const float own_radius = setup.tuning.ship.radius;
    Hazards hazards;
    const auto add = [&](Globe globe, float margin, int steps) {
        globe.radius += own_radius + margin;
        const float closing = length(motion.velocity) + length(globe.velocity) + 30;
        const float reach = globe.radius + closing * look_step_s * static_cast<float>(steps);
        if (length(globe.position - motion.position) < reach) hazards.push_back({globe, steps});
    };
    for (const Globe& globe : sky.globes()) add(globe, globe.gm > 0 ? body_margin : rock_margin, look_steps);
    for (int i = 0; i < std::ssize(state.ships); ++i) {
        const Ship& other = state.ships[i];
        if (i != ship && other.flying)
            add({other.position, other.velocity, own_radius}, rock_margin, ship_steps);
    }
    return hazards;
}

/// How deep into the hazards' margins it would get, with the sooner counting for more. 0 is safe.
float risk_of(const Setup& setup, const Sky& sky, const Hazards& hazards, Motion motion,
              const Vec3& heading) {
    float risk = 0;
    for (int i = 0; i < look_steps; ++i) {
        const Interval interval{look_step_s * static_cast<float>(i), look_step_s};
        const Vec3 from = motion.position;
        fly(setup, sky, interval, steer_toward(motion, heading), Engine::cruise, motion);
        for (const Hazard& hazard : hazards) {
            if (i >= hazard.steps) continue;
            const Vec3 start = from - hazard.globe.after(interval.ahead_s);
            const Vec3 end = motion.position - hazard.globe.after(interval.ahead_s + look_step_s);
            const float depth =
                hazard.globe.radius - length(physics::nearest_on_segment(start, end, Vec3(0)));
            risk += std::max(depth, 0.0F) * static_cast<float>(2 * look_steps - i);
        }
    }
    return risk;
}

}  // namespace

std::optional<Vec3> way_out(const Setup& setup, const State& state, const Sky& sky, int ship,
                            const Vec3& heading) {
    const Motion& motion = state.ships[ship];
    const Hazards hazards = hazards_near(setup, state, sky, ship);
    if (hazards.empty() || risk_of(setup, sky, hazards, motion, heading) == 0) return std::nullopt;

    constexpr int ways = 8;
    Vec3 best = heading;
    float least = std::numeric_limits<float>::max();
    for (const float ahead : {1.5F, -0.3F}) {  // A swerve, and a hard turn.
        for (int way = 0; way < ways; ++way) {
            const float angle = 2 * pi * static_cast<float>(way) / ways;
            const Vec3 other =
                direction_of(motion.nose * ahead + motion.right() * cosine(angle) + motion.top * sine(angle));
            const float cost = risk_of(setup, sky, hazards, motion, other) - dot(other, heading);
            if (cost >= least) continue;
            least = cost;
            best = other;
        }
    }
    return best;
}

}  // namespace recess::orbit
