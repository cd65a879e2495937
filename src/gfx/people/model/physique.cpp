#include "gfx/people/model/physique.hpp"

#include <array>

namespace recess::gfx::people {
namespace {

constexpr float elbow_m = skeleton::upper_arm_length;

/// Deltoid, biceps, elbow, the swell of the forearm, wrist.
constexpr std::array arm_radii{0.074F, 0.073F, 0.063F, 0.062F, 0.053F, 0.057F, 0.056F, 0.046F, 0.037F};

/// Thigh, knee, calf, ankle.
constexpr std::array leg_radii{0.086F, 0.086F, 0.081F, 0.073F, 0.064F, 0.068F, 0.061F, 0.048F, 0.043F};

skeleton::Side side_of(const Vec3& p) {
    return p.x > 0 ? skeleton::left : skeleton::right;
}

}  // namespace

Physique::Physique(const Build& of)
    : build(of),
      rig(modelling_rig(of.proportions())),
      lift(up * of.leg_extra),
      trunk_scale(of.torso, 1, mix(1.0F, of.torso, 0.7F)),
      shoulder(rig.joints[skeleton::left_upper_arm]),
      wrist(rig.joints[skeleton::left_hand]),
      hip(rig.joints[skeleton::left_thigh]),
      ankle(rig.joints[skeleton::left_foot]),
      leg_direction(direction_of(ankle - hip)),
      leg_length(length(ankle - hip)),
      head_center(lift + Vec3{0, 1.642F, 0.025F}) {}

float Physique::torso(const Vec3& p) const {
    const float slim = build.feminine;
    const float belly = build.belly;
    const sdf::Ellipsoid ribs{{0, 1.245F, 0}, {0.178F - 0.012F * slim, 0.17F, 0.122F}};
    const sdf::Ellipsoid waist{
        {0, 1.06F, 0.005F + 0.03F * belly},
        {0.138F - 0.017F * slim + 0.03F * belly, 0.16F, 0.102F - 0.008F * slim + 0.04F * belly}};
    constexpr sdf::Capsule trapezius{{0, 1.385F, -0.02F}, {0.15F, 1.35F, -0.005F}, 0.055F, 0.05F};
    const sdf::Ellipsoid bust{{0, 1.235F, 0.055F * slim}, {0.125F, 0.07F, 0.078F}};

    const Vec3 q = sdf::fold(to_average(p));
    const float trunk = sdf::blend(sdf::blend(ribs(q), waist(q), 0.06F), trapezius(q), 0.05F);
    return slim > 0 ? sdf::blend(trunk, bust(q), 0.04F) : trunk;
}

float Physique::arm(const Vec3& p) const {
    // It ends inside the wristband. Every wrist is nearly as thick, since every hand is the same.
    const sdf::Capsule bone{shoulder, wrist - arm_direction * 0.055F};
    const float t = bone.along(p);
    return bone(p) -
           sdf::profile(arm_radii, t * 0.95F) * mix(build.limbs, mix(1.0F, build.limbs, 0.4F), t * t);
}

float Physique::leg(const Vec3& p) const {
    const sdf::Capsule bone{hip, ankle};
    const float t = bone.along(p);
    const Vec3 calf_back{0, 0, 0.012F * smooth_ramp(0.5F, 0.66F, t) * smooth_ramp(0.9F, 0.68F, t)};
    return bone(p + calf_back) - sdf::profile(leg_radii, t) * mix(build.limbs, 1.0F, t * t * t);
}

float Physique::torso_and_neck(const Vec3& p) const {
    const float girth = std::sqrt(build.limbs * build.torso);
    const sdf::Capsule neck{lift + Vec3{0, 1.38F, -0.012F}, lift + Vec3{0, 1.54F, 0}, 0.06F * girth,
                            0.054F * girth};
    return sdf::blend(torso(p), neck(p), 0.03F);
}

Weights Physique::trunk_weights(const Vec3& p) const {
    const Vec3 q = to_average(p);
    const Weights spine =
        Weights::along(q.y, {{0.98F, joint::pelvis}, {1.11F, joint::spine}, {1.27F, joint::chest}});
    const Weights neck =
        Weights::along(q.y, {{1.42F, joint::chest}, {1.465F, joint::neck}, {1.52F, joint::head}});
    const float shrug = smooth_ramp(0.03F, 0.18F, std::abs(q.x)) * smooth_ramp(1.08F, 1.33F, q.y);
    const float on_neck = smooth_ramp(1.39F, 1.45F, q.y) * smooth_ramp(0.095F, 0.07F, std::abs(q.x));
    return spine.toward(Weights(on(side_of(p), joint::collar)), shrug).toward(neck, on_neck);
}

Weights Physique::upper_body_weights(const Vec3& p) const {
    const Vec3 left = sdf::fold(p);
    // The top of the shoulder goes with the arm early, so that it stays round overhead, and the armpit late.
    const float armpit = ramp(-0.07F, 0.07F, dot(left - shoulder, bind_palm_normal(skeleton::left)));
    const float middle = mix(-0.03F, 0.01F, armpit) * build.limbs;
    const float fade = mix(0.04F, 0.07F, armpit) * build.limbs;
    const Weights limb = Weights::along(down_arm(left),
                                        {{middle - fade, joint::collar},
                                         {middle, joint::shoulder},
                                         {middle + fade, joint::deltoid},
                                         {elbow_m - 0.07F, joint::upper_arm},
                                         {elbow_m, joint::elbow},
                                         {elbow_m + 0.07F, joint::forearm}},
                                        side_of(p));
    return trunk_weights(p).toward(limb, smooth_ramp(0.045F, 0, arm(left) - std::max(torso(p), 0.0F)));
}

Weights Physique::lower_body_weights(const Vec3& p) const {
    const float knee_m = length(rig.joints[skeleton::left_shin] - hip);
    const auto leg_on = [&](skeleton::Side side) {
        return Weights::along(down_leg(sdf::fold(p)),
                              {{-0.09F, joint::pelvis},
                               {0.03F, joint::hip},
                               {0.16F, joint::thigh},
                               {knee_m - 0.075F, joint::thigh},
                               {knee_m, joint::knee},
                               {knee_m + 0.075F, joint::shin},
                               {leg_length - 0.11F, joint::shin},
                               {leg_length - 0.01F, joint::foot}},
                              side);
    };
    // Above the crotch the two sides share the middle, and below it they are apart.
    const float shared_width = mix(0.005F, 0.055F, smooth_ramp(0.26F, 0.12F, hip.y - p.y));
    const Weights legs =
        leg_on(skeleton::right).toward(leg_on(skeleton::left), smooth_ramp(-shared_width, shared_width, p.x));
    return legs.toward(trunk_weights(p), smooth_ramp(0.96F, 1.0F, to_average(p).y));
}

}  // namespace recess::gfx::people
