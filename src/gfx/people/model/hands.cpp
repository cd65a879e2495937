#include "gfx/people/model/parts.hpp"
#include "gfx/people/skin/fingers.hpp"

namespace recess::gfx::people {
namespace {

// The wristband hides where the hand meets the arm. These are along the y of hand space.
constexpr float wristband_start = -0.084F;
constexpr float wristband_end = -0.012F;

float finger_flesh(const Finger& finger, const Vec3& p) {
    float distance = sdf::nowhere;
    for (int i = 0; i < phalanx_count; ++i) {
        const sdf::Capsule phalanx{finger.points[i], finger.points[i + 1], finger.radii[i],
                                   finger.radii[i + 1]};
        distance = std::min(distance, phalanx(p));
    }
    return distance;
}

float palm(const Vec3& p) {
    constexpr sdf::RoundBox slab{{0, 0.07F, -0.002F}, {0.06F, 0.057F, 0.022F}, 0.021F};
    constexpr sdf::Capsule wrist{{0, -0.03F, 0}, {0, 0.022F, 0}, 0.036F, 0.031F};
    constexpr sdf::Capsule heel{{-0.022F, 0.035F, 0.008F}, {-0.04F, 0.085F, 0.006F}, 0.021F, 0.018F};
    const float taper = mix(0.78F, 1.0F, ramp(0, 0.09F, p.y));
    const float arch = 1.5F * square(p.x);
    return sdf::blend(sdf::blend(slab({p.x / taper, p.y, p.z - arch}), heel(p), 0.01F), wrist(p), 0.02F);
}

float hand_flesh(const Vec3& p) {
    // Fingers blend into the palm but not into each other.
    float four_fingers = sdf::nowhere;
    for (int i = 1; i < finger_count; ++i)
        four_fingers = std::min(four_fingers, finger_flesh(fingers()[i], p));
    return sdf::blend(sdf::blend(palm(p), four_fingers, 0.014F), finger_flesh(fingers()[0], p), 0.02F);
}

Weights finger_weights(int index, const Weights& hand, const Vec3& p) {
    const auto& points = fingers()[index].points;
    const Vec3 direction = direction_of(points.back() - points.front());
    const auto past = [&](int knuckle, float fade) {
        return smooth_ramp(-fade, fade, dot(p - points[knuckle], direction));
    };
    return hand.toward(Weights(joint::phalanx(index, 0)), past(0, 0.024F))
        .toward(Weights(joint::phalanx(index, 1)), past(1, 0.015F))
        .toward(Weights(joint::phalanx(index, 2)), past(2, 0.012F));
}

Weights hand_weights(const Vec3& p) {
    const Weights wrist = Weights::along(p.y, {{-0.02F, joint::wrist}, {0.03F, joint::hand}});
    // The web between two fingers follows both, and each finger alone takes over within a few millimetres.
    Weights weights = finger_weights(1, wrist, p);
    float nearest = finger_flesh(fingers()[1], p);
    for (int i = 2; i < finger_count; ++i) {
        const float distance = finger_flesh(fingers()[i], p);
        weights =
            weights.toward(finger_weights(i, wrist, p), smooth_ramp(0.005F, -0.005F, distance - nearest));
        nearest = std::min(nearest, distance);
    }
    const float on_thumb =
        smooth_ramp(0.014F, -0.014F, finger_flesh(fingers()[0], p) - std::min(nearest, palm(p)));
    return weights.toward(finger_weights(0, wrist, p), on_thumb);
}

/// x is how pale the skin is, as on a palm, and y how flushed, as at the fingertips.
Vec3 hand_paint(const Vec3& p) {
    const float pale = smooth_ramp(0.002F, 0.02F, p.z - 1.2F * square(p.x)) * smooth_ramp(0, 0.04F, p.y);
    return {pale, smooth_ramp(0.1F, 0.22F, length(Vec2(1.4F * p.x, p.y))), bare.z};
}

}  // namespace

void add_hands(const Physique& physique, Parts& parts) {
    const HandSpace space(physique.rig, skeleton::left);
    const Vec3& wrist = physique.wrist;
    parts.push_back(
        {.region = Region::arms,
         .field = [space](const Vec3& p) { return hand_flesh(space.from_body(p)); },
         .bounds = sdf::Bounds{{-0.08F, -0.16F, -0.12F}, {0.24F, 0.07F, 0.16F}}.moved(wrist),
         .paired = true,
         .hidden = [space](const Vec3& p) { return space.from_body(p).y - wristband_end + 0.022F; },
         .cell = 0.0032F,
         .triangles = {3000, 900, 230, 70},
         .ripple = 0.002F,
         .occlusion_reach = 0.03F,
         .weights = [space](const Vec3& p) { return hand_weights(space.from_body(p)); },
         .paint = [space](const Vec3& p) { return hand_paint(space.from_body(p)); }});

    const auto wristband = [space, radius = 0.034F + 0.019F * physique.build.limbs](const Vec3& p) {
        const Vec3 q = space.from_body(p);
        const float flare = 0.07F * (q.y - wristband_end) + 0.003F;
        return sdf::intersect(length(Vec2(q.x, q.z)) - radius + flare,
                              sdf::slab(q.y, wristband_start, wristband_end), 0.016F);
    };
    parts.push_back({.cover = Cover::sweatband,
                     .region = Region::arms,
                     .field = wristband,
                     .bounds = sdf::Bounds{{-0.13F, -0.07F, -0.08F}, {0.04F, 0.12F, 0.08F}}.moved(wrist),
                     .paired = true,
                     .cell = 0.004F,
                     .triangles = {400, 180, 48, 22},
                     .occlusion_reach = 0.02F,
                     .weights = [](const Vec3&) { return Weights(joint::wrist); },
                     .paint =
                         [space](const Vec3& p) {
                             return Vec3{0, 0, std::max(space.from_body(p).y - wristband_start, 0.008F)};
                         }});
}

}  // namespace recess::gfx::people
