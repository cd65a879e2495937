#include "gfx/people/skin/fingers.hpp"

#include "skeleton/rotation.hpp"

namespace recess::gfx::people {
namespace {

constexpr int thumb = 0;
constexpr Vec3 out_of_palm{0, 0, 1};

struct FingerPlan {
    Vec3 knuckle{};
    float splay = 0;   ///< Radians toward the thumb.
    float length = 0;  ///< From the knuckle to the centre of the round tip.
    float radius = 0;
};

constexpr std::array<FingerPlan, finger_count> finger_plans{{
    {},
    {{0.046F, 0.11F, 0}, 0.28F, 0.093F, 0.0178F},
    {{0.0145F, 0.115F, -0.002F}, 0.06F, 0.1F, 0.0182F},
    {{-0.0175F, 0.111F, -0.001F}, -0.16F, 0.093F, 0.0176F},
    {{-0.047F, 0.101F, 0.002F}, -0.4F, 0.075F, 0.0162F},
}};

constexpr Finger modelled_thumb{
    {{{0.024F, 0.03F, 0.006F}, {0.068F, 0.06F, 0.012F}, {0.1F, 0.085F, 0.013F}, {0.124F, 0.102F, 0.011F}}},
    {0.028F, 0.0215F, 0.0198F, 0.0172F}};

Finger straight_finger(const FingerPlan& plan) {
    constexpr std::array shares_of_length{0.0F, 0.44F, 0.76F, 1.0F};
    constexpr std::array shares_of_radius{1.0F, 0.98F, 0.93F, 0.87F};
    const Vec3 direction{sine(plan.splay), cosine(plan.splay), 0};
    Finger finger;
    for (int i = 0; i <= phalanx_count; ++i) {
        finger.points[i] = plan.knuckle + direction * (plan.length * shares_of_length[i]);
        finger.radii[i] = plan.radius * shares_of_radius[i];
    }
    return finger;
}

/// A knuckle's bend in radians when the hand lies on a ball, and in a fist.
struct Bend {
    float cupped = 0;
    float clenched = 0;

    /// The parabola through straight at 0, cupped at a quarter and clenched at 1.
    float at(float curl) const {
        const float bow = (clenched - 4 * cupped) * 4 / 3;
        return curl * (clenched - bow + bow * curl);
    }
};

std::array<skeleton::Quat, phalanx_count> thumb_turns(const HandShape& shape) {
    // The thumb swings round the length of the hand to face the fingers, and then folds across them.
    constexpr Bend opposition{0.2F, 1.0F};
    constexpr std::array<Bend, 2> folds{{{0.1F, 0.85F}, {0.08F, 0.9F}}};
    constexpr float closing_travel = 0.55F;
    const Vec3 fold_axis = direction_of({0.45F, -0.65F, 0.62F});
    const float curl = shape.curl[thumb];
    const float closing = closing_travel * mix(0.8F - shape.spread, 0.3F, curl);
    return {skeleton::about({0, -1, 0}, opposition.at(curl)) * skeleton::about(out_of_palm, closing),
            skeleton::about(fold_axis, folds[0].at(curl)), skeleton::about(fold_axis, folds[1].at(curl))};
}

}  // namespace

const std::array<Finger, finger_count>& fingers() {
    static const std::array<Finger, finger_count> all{
        modelled_thumb, straight_finger(finger_plans[1]), straight_finger(finger_plans[2]),
        straight_finger(finger_plans[3]), straight_finger(finger_plans[4])};
    return all;
}

HandSpace::HandSpace(const skeleton::Rig& rig, skeleton::Side side)
    : wrist_(rig.joints[on_side(skeleton::left_hand, side)]),
      axes_(Vec3{0, 0, 1}, bind_arm_direction(side), bind_palm_normal(side)),
      handedness_(-x_sign(side)) {}

std::array<skeleton::Quat, phalanx_count> finger_turns(int finger, const HandShape& shape) {
    if (finger == thumb) return thumb_turns(shape);
    constexpr std::array<Bend, phalanx_count> bends{{{0.3F, 1.4F}, {0.28F, 1.65F}, {0.18F, 1.0F}}};
    const float curl = shape.curl[finger];
    const float splay = finger_plans[finger].splay;
    const Vec3 hinge{cosine(splay), -sine(splay), 0};
    // Fingers come together as they close into a fist.
    const float kept_splay = mix(0.1F, 1.1F, shape.spread) * smooth_ramp(1.0F, 0.25F, curl);
    return {
        skeleton::about(out_of_palm, splay * (1 - kept_splay)) * skeleton::about(hinge, bends[0].at(curl)),
        skeleton::about(hinge, bends[1].at(curl)), skeleton::about(hinge, bends[2].at(curl))};
}

HandPads hand_pads(const Figure& figure, skeleton::Side side) {
    const HandSpace about_wrist({}, side);
    const auto to_world = [&](const Vec3& p) {
        return figure.pose[on_side(skeleton::left_hand, side)] * about_wrist.to_body(p);
    };
    HandPads pads{};
    pads.back() = to_world({0, skeleton::wrist_to_palm / hand_scale, 0});
    for (int finger = 0; finger < finger_count; ++finger) {
        const auto& points = fingers()[finger].points;
        const auto turns = finger_turns(finger, figure.hands[side]);
        skeleton::Placement phalanx{points[0]};
        for (int i = 0; i < phalanx_count; ++i) {
            phalanx.rotation *= turns[i];
            const Vec3 end = phalanx * (points[i + 1] - points[i]);
            pads[finger * phalanx_count + i] = to_world(mix(phalanx.position, end, 0.5F));
            phalanx.position = end;
        }
    }
    return pads;
}

}  // namespace recess::gfx::people
