#include "gfx/people/model/parts.hpp"
#include "gfx/people/skin/fingers.hpp"

namespace recess::gfx::people {
namespace {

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
    constexpr sdf::RoundBox slab{{0, 0.066F, -0.002F}, {0.061F, 0.054F, 0.023F}, 0.022F};
    constexpr sdf::Capsule wrist{{0, -0.03F, 0}, {0, 0.022F, 0}, 0.035F, 0.032F};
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

/// x is how pale the skin is, as on a palm, and y how flushed: a little toward the fingertips, and fully on
/// the sides of the fingers, which parts them when they lie together.
Vec3 hand_paint(const Vec3& p) {
    const float pale = smooth_ramp(0.002F, 0.02F, p.z - 1.2F * square(p.x)) * smooth_ramp(0, 0.04F, p.y);
    const float on_finger = smooth_ramp(0.105F, 0.13F, p.y);
    const float sideways = smooth_ramp(0.0155F, 0.004F, std::abs(p.z));
    return {pale, on_finger * mix(0.1F, 1.0F, sideways * smooth_ramp(0.235F, 0.19F, length(Vec2(p)))), 0};
}

/// It hides where the hand meets the arm.
Part wristband(const Physique& physique) {
    constexpr float start = -0.086F;
    constexpr float end = -0.012F;
    const sdf::Axis axis{physique.wrist, physique.arm_direction, 0.08F};
    const auto along = [axis](const Vec3& p) { return dot(sdf::fold(p) - axis.origin, axis.direction); };
    const auto field = [axis, along, radius = 0.033F + 0.019F * physique.build.limbs](const Vec3& p) {
        const float off_axis = length(p - axis.origin - axis.direction * along(p));
        const float flare = 0.06F * (end - along(p));
        return sdf::intersect(off_axis - radius - flare, sdf::slab(along(p), start, end), 0.012F);
    };
    return {.material = Material::knit,
            .dye = Dye::trim,
            .region = Region::arms,
            .field = field,
            .bounds = sdf::Bounds{{-0.13F, -0.07F, -0.08F}, {0.04F, 0.12F, 0.08F}}.moved(physique.wrist),
            .paired = true,
            .meshing = Wrap{.axis = axis,
                            .rings = {{start - 0.0001F, middle},
                                      {start + 0.0005F, close},
                                      {start + 0.007F, distant},
                                      {end - 0.007F, distant},
                                      {end - 0.0005F, close},
                                      {end + 0.0001F, middle}},
                            .sides = {28, 18, 7, 5}},
            .occlusion_reach = 0.015F,
            .weights = [](const Vec3&) { return Weights(joint::wrist); },
            .paint =
                [along](const Vec3& p) {
                    return Vec3{0, 0, std::max(along(p) - start, 0.004F)};
                }};
}

}  // namespace

void add_hands(const Physique& physique, Cut cut, Parts& parts) {
    const HandSpace space(physique.rig, skeleton::left);
    const float padding = cut == Cut::gi ? 0.013F : 0;
    const auto in_wristband = [space](const Vec3& p) { return space.from_body(p).y + 0.03F; };
    parts.push_back(
        {.dye = cut == Cut::gi ? Dye::trim : Dye::skin,
         .region = Region::arms,
         .field = [space,
                   padding](const Vec3& p) { return hand_flesh(space.from_body(p)) * hand_scale - padding; },
         .bounds = sdf::Bounds{{-0.08F, -0.175F, -0.13F}, {0.265F, 0.08F, 0.185F}}.moved(physique.wrist),
         .paired = true,
         .meshing = Sculpt{.cell = 0.0034F,
                           .triangles = {3000, 840, 170, 56},
                           .ripple = 0.002F,
                           .hidden = in_wristband},
         .hull_swell = 0.016F,
         .occlusion_reach = 0.035F,
         .weights = [space](const Vec3& p) { return hand_weights(space.from_body(p)); },
         .paint = [space](const Vec3& p) { return hand_paint(space.from_body(sdf::fold(p))); }});
    parts.push_back(wristband(physique));
}

}  // namespace recess::gfx::people
