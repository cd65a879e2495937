#include "physics/ballistics.hpp"

namespace recess::physics {
namespace {

constexpr int max_refinements = 12;
constexpr float close_enough_m = 0.001F;

/// Wind carries a ball aside as well, so the whole miss is taken off the level velocity.
Vec3 aim_off(const Air& air, Motion launch, const Vec3& target, float step_s) {
    for (int i = 0; i < max_refinements; ++i) {
        const Descent descent = descend_to(air, launch, target.y, step_s);
        const Vec3 miss = flat(target - descent.motion.position);
        if (length(miss) < close_enough_m) break;
        launch.velocity += limit_length(miss / std::max(descent.seconds, step_s), 5);
    }
    return launch.velocity;
}

}  // namespace

Descent descend_to(const Air& air, Motion motion, float height, float step_s) {
    for (int step = 0; step < max_flight_steps; ++step) {
        const Motion before = motion;
        fly(air, motion, step_s);
        if (motion.velocity.y >= 0 || motion.position.y > height) continue;
        const float share =
            before.position.y > height ? ramp(before.position.y, motion.position.y, height) : 0;
        motion.position = mix(before.position, motion.position, share);
        motion.velocity = mix(before.velocity, motion.velocity, share);
        return {motion, (static_cast<float>(step) + share) * step_s};
    }
    return {motion, max_flight_steps * step_s};
}

Vec3 solve_arc(const Air& air, const Vec3& from, const Vec3& spin, const Vec3& target, float rise,
               float step_s) {
    // Without air, v² = 2gh gives the speeds at both ends, and their sum ÷ g is the time of flight.
    const float climb = std::sqrt(2 * air.gravity * std::max(target.y + rise - from.y, 0.0F));
    const float fall = std::sqrt(2 * air.gravity * rise);
    const float distance = flat_distance(from, target);
    const Vec3 along = direction_of(flat(target - from));
    float speed = distance * air.gravity / (climb + fall);

    if (air.wind != Vec3{}) return aim_off(air, {from, along * speed + up * climb, spin}, target, step_s);

    // Air hardly changes the time of flight, so range stays nearly proportional to the level speed.
    for (int i = 0; i < max_refinements; ++i) {
        const Descent descent = descend_to(air, {from, along * speed + up * climb, spin}, target.y, step_s);
        const float range = dot(descent.motion.position - from, along);
        if (std::abs(range - distance) < close_enough_m) break;
        speed *= std::min(distance / std::max(range, close_enough_m), 1.5F);
    }
    return along * speed + up * climb;
}

Vec3 solve_throw(const Air& air, const Vec3& from, const Vec3& target, int steps, float step_s) {
    const float seconds = static_cast<float>(steps) * step_s;
    Vec3 velocity = (target - from) / seconds + up * (air.gravity * seconds / 2);
    // Without air, a change of velocity moves the end by that change × the time. With it, by a little less.
    for (int i = 0; i < max_refinements; ++i) {
        Motion motion{from, velocity};
        for (int step = 0; step < steps; ++step) fly(air, motion, step_s);
        const Vec3 miss = target - motion.position;
        if (length(miss) < close_enough_m) break;
        velocity += limit_length(miss / seconds, length(velocity) / 4);
    }
    return velocity;
}

}  // namespace recess::physics
