#include "view/animation/locomotion.hpp"

namespace recess::view {
namespace {

using skeleton::Limb;
using skeleton::Side;
using skeleton::Tilt;

constexpr float breaths_per_s = 0.55F;

float pace_of(const Vec3& velocity) {
    return ramp(0.3F, 6, length(flat(velocity)));
}

/// Turned by `turn`, with the top tipped along the level vector `lean` by its length in radians.
Tilt tipped(float turn, const Vec3& lean) {
    return {turn, dot(lean, heading(turn)), dot(lean, right_of(heading(turn)))};
}

/// A knee points the way it is `turn`ed, and up or down as the ankle is ahead or behind, which keeps it
/// square to the leg.
Vec3 knee_direction(float turn, const Vec3& ankle) {
    return heading(turn) + up * (1.6F * dot(ankle, heading(turn)));
}

/// A direction in the plane of an arm's swing, `angle` forward from straight down.
Vec3 swung(float outward, float angle) {
    return {outward, -std::cos(angle), std::sin(angle)};
}

}  // namespace

Locomotion::Locomotion(const skeleton::Rig& rig, float beat)
    : rig_(rig),
      heft_(ramp(0.19F, 0.26F, rig.joints[skeleton::left_upper_arm].x)),
      spring_(mix(1.4F, 0.9F, ramp(0.71F, 0.85F, skeleton::leg_length(rig)))),
      clock_s_(beat),
      gait_(rig) {}

void Locomotion::reset(const Movement& movement, const Carriage& carriage) {
    *this = Locomotion(rig_, clock_s_);
    movement_ = movement;
    gait_.reset(flat(movement.position), movement.velocity, movement.yaw, carriage.footwork);
    lagging_velocity_.value = flat(movement.velocity);
    pace_.value = pace_of(movement.velocity);
    crouch_.value = movement.grounded ? carriage.crouch : 0;
    airborne_.value = movement.grounded ? 0 : 1;
    style_.value = {carriage.tuck, carriage.split, carriage.lean};
    update(movement, carriage, 0);
}

void Locomotion::update(const Movement& movement, const Carriage& carriage, float delta_s) {
    if (movement.grounded && !movement_.grounded) {
        land(movement, carriage);
    } else if (movement.grounded) {
        gait_.advance(flat(movement.position), movement.yaw, carriage.footwork, delta_s);
    }
    movement_ = movement;
    clock_s_ += delta_s;

    // A body leans into its speed, and further into a change of it. Nobody leans far back to go backward.
    constexpr float lean_per_speed = radians(2.1F);
    constexpr float lean_per_speed_gained = radians(6);
    const Vec3 velocity = flat(movement.velocity);
    const Vec3 gained = velocity - lagging_velocity_.follow(velocity, {.hertz = 3}, delta_s);
    const Vec3 ahead = heading(movement.yaw);
    const Vec3 steady = velocity - ahead * std::min(dot(velocity, ahead), 0.0F);
    const Vec3 lean = limit_length(steady * lean_per_speed + gained * lean_per_speed_gained, radians(30));
    lean_.follow(movement.grounded ? lean : lean * 0.2F, {.hertz = 4, .damping = 0.65F}, delta_s);

    pace_.follow(pace_of(velocity), {.hertz = 4}, delta_s);
    const bool resting = movement.grounded && pace_of(velocity) == 0;
    restfulness_.follow(resting ? 1 : 0, {.hertz = resting ? 0.5F : 3.5F}, delta_s);
    backward_.follow(smooth_ramp(0.5F, -3, dot(velocity, ahead)), {.hertz = 3}, delta_s);
    // Stopping or turning hard sits a runner down into the knees.
    constexpr float braking_crouch = 0.16F;
    const float braking = ramp(0.3F, 3, -dot(gained, direction_of(lagging_velocity_.value)));
    braking_.follow(movement.grounded ? braking : 0, {.hertz = 3.5F, .damping = 0.7F}, delta_s);
    crouch_.follow(movement.grounded ? std::max(carriage.crouch, braking_crouch * braking) : 0,
                   {.hertz = movement.grounded ? 2.8F : 8, .damping = 0.68F}, delta_s);
    kick_.follow(carriage.kick, {.hertz = 4, .damping = 0.6F}, delta_s);
    airborne_.follow(movement.grounded ? 0 : 1, {.hertz = 5}, delta_s);
    style_.follow({carriage.tuck, carriage.split, carriage.lean}, {.hertz = 4}, delta_s);
    hips_turn_.follow(movement.grounded ? wrap_angle(gait_.hips_yaw() - movement.yaw) : 0,
                      {.hertz = movement.grounded ? 14.0F : 3.0F}, delta_s);
    pose_trunk();
    pose_legs();
    gait_.carry_pelvis(root().rotation * stance_.pelvis);
}

void Locomotion::land(const Movement& movement, const Carriage& carriage) {
    // The hips keep this much of the fall's speed. Someone who runs on has no time to sink.
    const float knee_give = mix(1.25F, 0.4F, pace());
    crouch_.velocity += knee_give * std::min(std::abs(movement_.velocity.y), 7.0F);
    movement_ = movement;
    gait_.reset(flat(movement.position), movement.velocity, movement.yaw, carriage.footwork);
    plant_feet(root(), stance_);
}

void Locomotion::stand_up(const Movement& movement, const Carriage& carriage,
                          const skeleton::Stance& stance) {
    const skeleton::Placement frame = root();
    reset(movement, carriage);
    plant_feet(frame, stance);
    pose_legs();
}

void Locomotion::plant_feet(const skeleton::Placement& frame, const skeleton::Stance& stance) {
    for (const Side side : {skeleton::left, skeleton::right}) {
        // The toe is what touches first, so that is what stays put.
        const skeleton::Placement foot =
            frame * skeleton::Placement{stance.legs[side].end, stance.legs[side].rotation};
        const Vec3 toe = foot * Vec3{0, -skeleton::ankle_height, ankle_to_toe};
        const float yaw = yaw_of(foot.rotation * Vec3{1, 0, 0}) - pi / 2;
        gait_.plant(side, flat(toe) - heading(yaw) * ankle_to_toe, yaw);
    }
}

skeleton::Placement Locomotion::root() const {
    return {movement_.position, skeleton::about(up, movement_.yaw)};
}

Vec3 Locomotion::lean() const {
    return skeleton::about(up, -movement_.yaw) * lean_.value * style_.value.z;
}

void Locomotion::pose_trunk() {
    const float grounded = footing();
    const float running = pace() * grounded;
    const float resting = (1 - pace()) * grounded;
    const float breath = std::sin(2 * pi * breaths_per_s * clock_s_) * resting;
    const float sway = std::sin(2 * pi * breaths_per_s * 0.43F * clock_s_) * resting;
    const float scissor = gait_.scissor() * running;

    // A crouch sends the hips back and the chest forward, keeping the weight over the feet.
    const float crouch = crouch_.value * (1 - 0.4F * running);
    // So does going backward, on the toes.
    const float backing = backward_.value * running;
    const Vec3 stoop = Vec3{0, 0, 1} * ((radians(115) * crouch + radians(13) * backing) * style_.value.z);
    // Bent knees never keep still.
    const float jig =
        0.014F * ramp(0, 0.06F, crouch) * std::sin(2 * pi * 3 * breaths_per_s * clock_s_) * resting;
    const float sink = 0.025F * grounded + 0.055F * (running - 0.6F * backing) + crouch;
    const float rise =
        0.048F * spring_ * gait_.bounce() * smooth_ramp(0, 0.8F, running) + 0.008F * breath + jig;
    stance_.pelvis = lean() * 0.22F + Vec3{0.028F * sway, rise - sink, -0.4F * crouch * style_.value.z};

    // The hips turn with the leading leg and the shoulders against it.
    stance_.hips = tipped(hips_turn_.value - radians(11) * scissor, lean() * 0.75F + stoop * 0.9F);
    stance_.hips.lean += radians(2) * sway;
    stance_.chest = tipped(0.3F * hips_turn_.value + radians(17) * scissor, lean() * 1.15F + stoop);
    stance_.chest.bow += radians(1.5F) * breath;
    stance_.chest.lean += radians(2 + 5 * heft_) * scissor * style_.value.z;
    stance_.head = tipped(0, lean() * 0.3F);
    // The head is heavy, and nods a moment after the hips have stopped sinking.
    stance_.head.bow += 0.05F * std::max(crouch_.velocity, 0.0F) - radians(1.5F) * gait_.bounce() * running;
}

void Locomotion::pose_legs() {
    const skeleton::Placement to_figure = inverse(root());
    for (const Side side : {skeleton::left, skeleton::right}) {
        if (!movement_.grounded) {
            stance_.legs[side] = airborne_leg(side);
            continue;
        }
        const skeleton::Placement ankle = to_figure * gait_.foot(side).ankle();
        const float foot_from_hips = wrap_angle(gait_.foot(side).yaw - movement_.yaw - hips_turn_.value);
        const float knee_turn =
            hips_turn_.value + 0.7F * foot_from_hips + ankle.position.x * 0.5F * (1 - pace());
        stance_.legs[side] = {ankle.position, knee_direction(knee_turn, ankle.position), ankle.rotation};
    }
}

/// Legs leave the floor straight with the toes pointed, fold toward the top, and reach for the floor again.
Limb Locomotion::airborne_leg(Side side) const {
    const float height = movement_.position.y;
    const float folded = smooth_ramp(0.05F, 0.6F, height) * smooth_ramp(6.5F, 1.5F, movement_.velocity.y);
    const float tuck = style_.value.x * folded * (side == skeleton::left ? 1 : 0.7F);
    // A running jump keeps its stride, so as to come down on the left foot and run on with the right.
    const Vec3 stride = skeleton::about(up, -movement_.yaw) *
                        limit_length(lagging_velocity_.value * 0.042F, 0.27F) * skeleton::x_sign(side);
    const float split = style_.value.y * skeleton::x_sign(side) * smooth_ramp(-0.15F, 0.4F, height) *
                        (1 - std::abs(stride.z));
    const float driving = std::max(split, 0.0F);
    const float trailing = std::max(-split, 0.0F);

    const float kick = kick_.value * smooth_ramp(0.05F, 0.5F, height);

    const float pitch = radians(38) * smooth_ramp(0, 0.25F, height) + radians(35) * tuck +
                        radians(40) * trailing - radians(30) * driving - radians(35) * kick;
    const Vec3 ankle = mirrored(side, {0.17F, skeleton::ankle_height + 0.02F, 0}) +
                       stride * Vec3{0.3F, 0, 1 - std::abs(split)} + Vec3{0, 0.3F, -0.22F} * tuck +
                       Vec3{0, 0.3F, 0.28F} * driving + Vec3{0, 0.2F, -0.42F} * trailing +
                       Vec3{0, 0.2F * square(kick), 0.34F * kick};
    const float turn = radians(10) * skeleton::x_sign(side);
    return {ankle, knee_direction(turn, ankle), skeleton::rotation_of({.turn = turn, .bow = pitch})};
}

ArmShape Locomotion::loose_arm(Side side) const {
    // An arm swings with the opposite knee, and bends more as it comes forward.
    const float running = smooth_ramp(0, 0.8F, pace());
    const float swing = -gait_.scissor() * skeleton::x_sign(side) * running * (1 - 0.4F * backward_.value) *
                        (1 - 0.75F * braking_.value);
    // Arms carry on when the body stops, and open out for balance.
    const float shoulder = radians(-12 - 2 * running + 62 * swing + 32 * braking_.value) + crouch_.value;
    const float elbow = radians(52 + 34 * running + 22 * swing - 45 * braking_.value) + 2.5F * crouch_.value;
    const float outward =
        0.52F - 0.1F * running + 0.16F * heft_ + 1.2F * crouch_.value + 0.6F * braking_.value;
    const ArmShape on_floor{.upper = swung(outward, shoulder),
                            .fore = swung(0.5F * outward - 0.22F * running - 0.2F * swing, shoulder + elbow),
                            .palm = {-1, -0.2F, -0.25F},
                            .flex = radians(8)};
    constexpr ArmShape balancing{
        .upper = {0.8F, -0.6F, -0.1F}, .fore = {0.6F, -0.1F, 0.7F}, .palm = {-0.4F, -1, 0}};
    return blend(on_floor, balancing, airborne_.value);
}

void Locomotion::keep_footing(skeleton::Stance& stance, float delta_s) {
    const float most = movement_.grounded ? 0.14F : 0;
    const float reach = 0.99F * skeleton::leg_length(rig_);
    float drop = 0;
    for (const Side side : {skeleton::left, skeleton::right}) {
        const Vec3 leg =
            trunk_joint(rig_, stance, on_side(skeleton::left_thigh, side)) - stance.legs[side].end;
        const float highest = std::sqrt(std::max(square(reach) - square(leg.x) - square(leg.z), 0.0F));
        drop = std::max(drop, std::min(leg.y - highest, most) * gait_.contact(side));
    }
    // It goes down as fast as it must, and comes back gently.
    if (drop_.follow(0, {.hertz = 6}, delta_s) < drop) drop_ = {drop};
    stance.pelvis.y -= drop_.value;

    // A knee snaps as its leg comes straight, so a foot off the floor eases up short of that.
    const float easy = 0.93F * skeleton::leg_length(rig_);
    for (const Side side : {skeleton::left, skeleton::right}) {
        Vec3& ankle = stance.legs[side].end;
        const Vec3 leg = ankle - trunk_joint(rig_, stance, on_side(skeleton::left_thigh, side));
        const float excess = std::max(length(leg) - easy, 0.0F);
        const float kept = (reach - easy) * std::tanh(excess / (reach - easy));
        const float free = movement_.grounded ? 1 - gait_.contact(side) : 1;
        ankle -= direction_of(leg) * ((excess - kept) * free);
    }
}

}  // namespace recess::view
