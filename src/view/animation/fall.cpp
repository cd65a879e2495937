#include "view/animation/fall.hpp"

namespace recess::view {
namespace {

using skeleton::degrees;

struct FallLeg {
    Vec3 ankle{};  ///< Outward, up, ahead.
    float pitch_degrees = 0;
};

struct FallKey {
    float at = 0;
    float hip_height = 0;
    float hip_ahead = 0;
    skeleton::Tilt hips;
    skeleton::Tilt chest;
    skeleton::Tilt head;
    std::array<ArmShape, 2> arms;
    std::array<FallLeg, 2> legs;
    gfx::Face face;
};

constexpr ArmShape left_behind{{0.55F, -0.1F, 0.8F}, {0.3F, 0.45F, 0.8F}, {-0.3F, -0.8F, 0.4F}};
constexpr ArmShape flung_wide{{1, 0.25F, 0.15F}, {0.6F, 0.7F, 0.45F}, {0, -0.3F, 1}};
constexpr ArmShape on_the_floor{{1, -0.1F, -0.25F}, {0.75F, 0.6F, 0}, {0, 0, 1}};
constexpr ArmShape propping{
    {0.6F, -0.6F, -0.55F}, {0.35F, -0.9F, -0.05F}, {-0.7F, -0.2F, -0.5F}, radians(-55)};
constexpr ArmShape lunging{{0.45F, -0.5F, 0.75F}, {0.05F, 0.05F, 1}, {-0.7F, -0.7F, 0}};
constexpr ArmShape hanging{{0.36F, -1, 0}, {0.16F, -0.8F, 0.6F}, {-1, -0.2F, -0.25F}};
constexpr ArmShape swept_back{{0.7F, -0.45F, -0.55F}, {0.6F, -0.1F, -0.4F}, {0, -0.5F, 1}};
constexpr ArmShape bracing{{0.6F, 0.45F, 0.65F}, {0.2F, 0.8F, 0.55F}, {0, -0.4F, 1}, radians(-25)};
constexpr ArmShape sprawled{{0.85F, 0.55F, 0.15F}, {0.15F, 1, 0.15F}, {0, 0, 1}};
constexpr ArmShape pushing_up{{0.4F, 0, 0.9F}, {0.05F, 0.3F, 1}, {0, -1, 0.3F}, radians(-55)};

constexpr float flat_foot = skeleton::ankle_height;

// clang-format off
constexpr std::array backward_keys{
    // Folded round the blow, with arms and legs left behind.
    FallKey{0.00F, 0.86F, -0.10F, degrees(0, -22, 0), degrees(8, 6, 0), degrees(0, 14, 0),
            {left_behind, left_behind}, {{{{0.17F, 0.26F, 0.36F}, -10}, {{0.15F, 0.18F, 0.16F}, 20}}}, face::shocked},
    // Tipping over, legs in the air.
    FallKey{0.17F, 0.52F, -0.05F, degrees(0, -72, 0), degrees(-8, -58, 0), degrees(0, -38, 6),
            {flung_wide, left_behind}, {{{{0.2F, 0.86F, 0.58F}, -75}, {{0.2F, 0.5F, 0.6F}, -35}}}, face::shocked},
    // The back hits, and the legs fly on.
    FallKey{0.31F, 0.19F, 0.00F, degrees(0, -100, 0), degrees(0, -86, 0), degrees(0, -62, 0),
            {on_the_floor, flung_wide}, {{{{0.22F, 0.84F, 0.3F}, -115}, {{0.26F, 0.7F, 0.46F}, -85}}}, face::wincing},
    // Flat out.
    FallKey{0.47F, 0.15F, 0.00F, degrees(0, -88, 0), degrees(0, -85, 0), degrees(14, -72, 10),
            {on_the_floor, on_the_floor}, {{{{0.28F, 0.12F, 0.74F}, -65}, {{0.24F, 0.14F, 0.56F}, -30}}}, face::wincing},
    // Sitting up on both hands, feet drawn in.
    FallKey{0.66F, 0.17F, -0.22F, degrees(0, -42, 0), degrees(0, -14, 0), degrees(-10, 8, -6),
            {propping, propping}, {{{{0.2F, flat_foot + 0.02F, 0.26F}, 0}, {{0.2F, flat_foot + 0.01F, 0.18F}, 0}}}, face::glum},
    // Rocking forward over the feet.
    FallKey{0.83F, 0.52F, -0.20F, degrees(0, 26, 0), degrees(-8, 46, 0), degrees(0, 8, 0),
            {lunging, hanging}, {{{{0.2F, flat_foot, 0.05F}, 0}, {{0.2F, flat_foot, 0}, 0}}}, face::intent},
    FallKey{1.00F, 0.87F, -0.03F, degrees(0, 8, 0), degrees(0, 10, 0), degrees(0, 0, 0),
            {hanging, hanging}, {{{{0.18F, flat_foot, 0}, 0}, {{0.18F, flat_foot, 0}, 0}}}, face::intent},
};

constexpr std::array forward_keys{
    // Arched by the blow, with head and limbs left behind.
    FallKey{0.00F, 0.90F, 0.12F, degrees(0, 16, 0), degrees(-8, -10, 0), degrees(0, -22, 0),
            {swept_back, swept_back}, {{{{0.17F, 0.28F, -0.3F}, 45}, {{0.15F, 0.18F, -0.06F}, 20}}}, face::shocked},
    // Diving, hands out.
    FallKey{0.17F, 0.62F, 0.00F, degrees(0, 68, 0), degrees(8, 56, 0), degrees(0, 20, -6),
            {bracing, bracing}, {{{{0.2F, 0.62F, -0.68F}, 110}, {{0.2F, 0.34F, -0.58F}, 80}}}, face::shocked},
    // The chest hits, and the heels fly on.
    FallKey{0.31F, 0.24F, 0.00F, degrees(0, 100, 0), degrees(0, 84, 0), degrees(0, 48, 0),
            {sprawled, sprawled}, {{{{0.22F, 0.68F, -0.48F}, 175}, {{0.26F, 0.52F, -0.64F}, 160}}}, face::wincing},
    // Flat out.
    FallKey{0.47F, 0.18F, 0.00F, degrees(0, 88, 0), degrees(0, 80, 0), degrees(18, 54, 10),
            {sprawled, sprawled}, {{{{0.28F, 0.2F, -0.77F}, 125}, {{0.22F, 0.34F, -0.68F}, 145}}}, face::wincing},
    // On hands and knees.
    FallKey{0.66F, 0.52F, -0.22F, degrees(0, 84, 0), degrees(0, 80, 0), degrees(-10, 45, -6),
            {pushing_up, pushing_up}, {{{{0.18F, 0.24F, -0.56F}, 70}, {{0.18F, 0.24F, -0.64F}, 75}}}, face::glum},
    // One foot under the body, and the other on its way.
    FallKey{0.83F, 0.58F, -0.18F, degrees(0, 38, 0), degrees(8, 48, 0), degrees(0, 10, 0),
            {hanging, lunging}, {{{{0.2F, flat_foot, 0.05F}, 0}, {{0.2F, flat_foot + 0.08F, -0.2F}, 25}}}, face::intent},
    backward_keys.back(),
};
// clang-format on

skeleton::Stance stance_of(const skeleton::Rig& rig, const FallKey& key) {
    // Long legs raise the hips of someone standing, but not of someone lying down.
    const float stock_height = skeleton::make_rig({}).joints[skeleton::pelvis].y;
    const float height = rig.joints[skeleton::pelvis].y;
    skeleton::Stance stance{.pelvis = {0, key.hip_height * height / stock_height - height, key.hip_ahead},
                            .hips = key.hips,
                            .chest = key.chest,
                            .head = key.head};
    for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
        const FallLeg& leg = key.legs[side];
        const Vec3 ankle = mirrored(side, leg.ankle);
        const Vec3 along = ankle - trunk_joint(rig, stance, on_side(skeleton::left_thigh, side));
        stance.legs[side] = {
            .end = ankle,
            .pole = direction_of(cross(along, {1, 0, 0})) + mirrored(side, {0.3F, 0, 0}),
            .rotation = rotation_of(degrees(14 * skeleton::x_sign(side), leg.pitch_degrees, 0))};
    }
    return stance;
}

}  // namespace

Posture fallen(const skeleton::Rig& rig, float progress, Fall way) {
    const auto& keys = way == Fall::forward ? forward_keys : backward_keys;
    std::size_t next = 1;
    while (next + 1 < keys.size() && keys[next].at < progress) ++next;
    const FallKey& from = keys[next - 1];
    const FallKey& to = keys[next];
    // Half eased: a body that stopped at every key would look like a puppet.
    const float t = mix(ramp(from.at, to.at, progress), smooth_ramp(from.at, to.at, progress), 0.5F);
    Posture posture{.stance = blend(stance_of(rig, from), stance_of(rig, to), t),
                    .hands = {hand::splayed, hand::splayed},
                    .face = blend(from.face, to.face, t)};
    for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
        shape_arm(rig, posture.stance, side, blend(from.arms[side], to.arms[side], t));
    }
    return posture;
}

}  // namespace recess::view
