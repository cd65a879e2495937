#include "physics/contact.hpp"

#include <utility>

namespace recess::physics {
namespace {

constexpr float resting_speed = 0.35F;  // m/s. A slower bounce would rise by under 5 mm.
constexpr int max_contacts = 5;         // In one step. A ball that needs more is jammed, and stops dead.

struct FirstHit {
    Hit hit;
    std::size_t obstacle = 0;
};

std::optional<FirstHit> first_hit(std::span<const Obstacle> obstacles, float radius, const Vec3& from,
                                  const Vec3& to) {
    std::optional<FirstHit> first;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        const std::optional<Hit> hit = sweep(obstacles[i].shape, radius, from, to);
        if (hit && (!first || hit->fraction < first->hit.fraction)) first = {*hit, i};
    }
    return first;
}

/// A ball that lies on two surfaces can move only along the crease between them. Sliding off each in turn
/// would take it for ever to find that.
void follow_crease(const Vec3& normal, const Vec3& other_normal, Motion& motion) {
    if (dot(motion.velocity, other_normal) >= 0) return;
    const Vec3 crease = direction_of(cross(normal, other_normal), {});
    if (crease != Vec3{}) motion.velocity = crease * dot(motion.velocity, crease);
}

}  // namespace

// With impulses per unit of mass, a sideways impulse j changes the centre's velocity by j, and the velocity
// of the point of contact by a further j/k through spin, where the inertia is k·m·r². So j = slip ÷ (1 + 1/k)
// makes it grip, unless Coulomb's limit, friction × the normal impulse, is less.
float bounce(const BallShape& ball, const Material& material, const Vec3& normal, Motion& motion) {
    const float closing = -dot(motion.velocity, normal);
    if (closing <= 0) return 0;
    const float push = closing * (1 + material.restitution);
    const Vec3 arm = normal * -ball.radius;
    const Vec3 slip = motion.velocity + normal * closing + cross(motion.spin, arm);
    const Vec3 grip = limit_length(slip * (-ball.inertia / (1 + ball.inertia)), material.friction * push);
    motion.velocity += normal * push + grip;
    motion.spin += cross(arm, grip) / (ball.inertia * square(ball.radius));
    return closing;
}

std::optional<Impact> advance(const BallShape& ball, const Air& air, std::span<const Obstacle> obstacles,
                              Motion& motion, float seconds) {
    std::optional<Impact> hardest;
    Air acting = air;
    Vec3 support{};  // The normal of the last surface that it came to rest on.
    for (int contact = 0; contact < max_contacts; ++contact) {
        Motion end = motion;
        fly(acting, end, seconds);
        const std::optional<FirstHit> first =
            first_hit(obstacles, ball.radius, motion.position, end.position);
        if (!first) {
            motion = end;
            return hardest;
        }
        const Hit& hit = first->hit;
        Material material = obstacles[first->obstacle].material;
        motion.position = hit.position;
        motion.velocity = mix(motion.velocity, end.velocity, hit.fraction);
        const bool resting = -dot(motion.velocity, hit.normal) < resting_speed;
        if (resting) {
            // The surface carries the ball for the rest of the step: it takes all that weight as one impulse,
            // which gives friction its right size, and the ball then slides on with no force.
            motion.velocity = end.velocity;
            material.restitution = 0;
            acting = {};
        }
        const float speed = bounce(ball, material, hit.normal, motion);
        if (resting) follow_crease(hit.normal, std::exchange(support, hit.normal), motion);
        if (!hardest || speed > hardest->speed) hardest = {first->obstacle, hit.position, speed, resting};
        seconds *= 1 - hit.fraction;
    }
    motion = {.position = motion.position};
    return hardest;
}

}  // namespace recess::physics
