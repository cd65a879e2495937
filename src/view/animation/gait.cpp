#include "view/animation/gait.hpp"

#include "skeleton/stance.hpp"

namespace recess::view {
namespace {

using skeleton::Side;

constexpr float longest_substep_s = 1.0F / 120;  // A sprinter's contact lasts a tenth of a second.
constexpr float ankle_to_heel = 0.08F;

constexpr float running_speed = 6;
constexpr float standing_speed = 0.25F;
constexpr float toe_out = radians(14);
constexpr float max_waist_twist = radians(70);

// How far a planted foot may be from beneath its hip, or turned from it, before it must lift out of turn.
constexpr float max_stray = 0.5F;
constexpr float max_foot_twist = radians(65);
// And before someone standing bothers to move it.
constexpr float tolerated_stray = 0.09F;
constexpr float tolerated_twist = radians(28);

constexpr Side other(Side side) {
    return side == skeleton::left ? skeleton::right : skeleton::left;
}

/// The cubic from `from` to `to` over t from 0 to 1, with the given slopes at its ends.
Vec3 hermite(const Vec3& from, const Vec3& from_slope, const Vec3& to, const Vec3& to_slope, float t) {
    return mix(from, to, smooth_ramp(0, 1, t)) + (from_slope * (1 - t) - to_slope * t) * (t * (1 - t));
}

/// Rises from 0 at `from` to 1 at `peak`, and is back to 0 at `to`.
float hump(float from, float peak, float to, float x) {
    return smooth_ramp(from, peak, x) * smooth_ramp(to, peak, x);
}

}  // namespace

skeleton::Placement Footfall::ankle() const {
    const Vec3 pivot{0, 0, pitch > 0 ? ankle_to_toe : -ankle_to_heel};
    const skeleton::Quat rotation = skeleton::rotation_of({.turn = yaw, .bow = pitch});
    return {spot + heading(yaw) * pivot.z + up * lift + rotation * (up * skeleton::ankle_height - pivot),
            rotation};
}

Gait::Gait(const skeleton::Rig& rig)
    : left_hip_(rig.joints[skeleton::left_thigh]), leg_length_(skeleton::leg_length(rig)) {}

void Gait::reset(const Vec3& position, const Vec3& velocity, float yaw, const Footwork& footwork) {
    velocity_ = {};
    form_ = {};
    backward_ = false;
    last_lifted_ = skeleton::left;
    position_ = position;
    yaw_ = yaw;
    hips_yaw_ = {yaw};
    form_.spread.value = {footwork.half_width, footwork.stagger};
    for (const Side side : {skeleton::left, skeleton::right}) {
        plant(side, position + landing(side), yaw + toe_out * skeleton::x_sign(side));
    }
    velocity_.value = flat(velocity);
    since_lift_s_ = stride().step_s;
    constexpr float long_enough_s = 1;
    find_form(stride(), footwork, long_enough_s);
}

void Gait::plant(Side side, const Vec3& spot, float yaw) {
    feet_[side] = {.now = {.spot = spot, .yaw = yaw}};
}

void Gait::advance(const Vec3& position, float yaw, const Footwork& footwork, float delta_s) {
    const Vec3 start = position_;
    const float start_yaw = yaw_;
    const float count = std::ceil(delta_s / longest_substep_s - 0.01F);
    for (int done = 1; done <= static_cast<int>(count); ++done) {
        const float t = static_cast<float>(done) / count;
        step(mix(start, position, t), start_yaw + wrap_angle(yaw - start_yaw) * t, footwork, delta_s / count);
    }
}

float Gait::contact(Side side) const {
    const Foot& foot = feet_[side];
    return foot.planted ? 1 : smooth_ramp(0.75F, 1, foot.swing);
}

void Gait::step(const Vec3& position, float yaw, const Footwork& footwork, float delta_s) {
    // Steps answer to how the body really moves, which covers being pushed, and time running backward.
    velocity_.follow(flat(position - position_) / delta_s, {.hertz = 11}, delta_s);
    position_ = position;
    yaw_ = yaw;

    turn_hips(yaw, footwork.squareness, delta_s);

    const Stride now = stride();
    find_form(now, footwork, delta_s);
    since_lift_s_ += delta_s;
    for (const Side side : {skeleton::left, skeleton::right}) {
        Foot& foot = feet_[side];
        if (foot.planted) {
            foot.planted_s += delta_s;
            foot.now.pitch = heel_rise(foot.now);
        } else {
            swing(side, now, delta_s);
        }
    }
    choose_step(now);
    keep_time(now, delta_s);
}

void Gait::turn_hips(float yaw, float squareness, float delta_s) {
    const float speed = length(velocity_.value);
    const float travel = wrap_angle(yaw_of(velocity_.value) - yaw);
    // The gap between the two limits keeps a sideways run from flapping between forward and backward.
    backward_ = std::abs(travel) > radians(backward_ ? 100 : 120);
    const float line = backward_ ? wrap_angle(travel + pi) : travel;
    const float shuffling = squareness * smooth_ramp(5.5F, 3.8F, speed);
    const float share = 0.75F * smooth_ramp(standing_speed, 2.5F, speed) * (1 - 0.7F * shuffling);
    follow_angle(hips_yaw_, yaw + line * share, {.hertz = 3.5F}, delta_s);
    hips_yaw_.value = yaw + std::clamp(wrap_angle(hips_yaw_.value - yaw), -max_waist_twist, max_waist_twist);
}

/// 1 when the hips face the way of travel, 0 sideways or standing, and −1 backward.
float Gait::forwardness() const {
    return dot(velocity_.value, heading(hips_yaw())) / std::max(length(velocity_.value), standing_speed);
}

Gait::Stride Gait::stride() const {
    // Legs reach less far to the side and behind, and make up for it with quicker steps.
    const float speed = length(velocity_.value);
    const float forward = smooth_ramp(0.2F, 0.9F, forwardness());
    const float sideways = smooth_ramp(0.9F, 0.4F, std::abs(forwardness()));
    const float contact_length = mix(mix(0.58F, 0.82F, forward), 0.42F, sideways);
    const float running_step_s = mix(mix(0.2F, 0.245F, forward), 0.17F, sideways);
    const float step_s = mix(0.23F, running_step_s, ramp(0, 2.5F, speed));
    const float contact_s = std::min(step_s, contact_length / std::max(speed, standing_speed));
    return {.step_s = step_s, .contact_s = contact_s, .swing_s = 2 * step_s - contact_s};
}

void Gait::find_form(const Stride& stride, const Footwork& footwork, float delta_s) {
    constexpr Springiness easing{.hertz = 6};
    const float effort = ramp(0, running_speed, length(velocity_.value));
    const float ahead = forwardness();
    // A foot lands ahead by about half of what it will be carried back. A forward stride ends on the toe,
    // which lets it trail further than it leads.
    form_.lead.follow(velocity_.value * (stride.contact_s * (0.46F - 0.12F * ahead)), easing, delta_s);
    form_.effort.follow(effort, easing, delta_s);
    form_.sprint.follow(smooth_ramp(0.2F, 1, effort) * smooth_ramp(0, 0.8F, ahead), easing, delta_s);
    form_.in_line.follow(smooth_ramp(0.15F, 0.7F, effort) * square(ahead), easing, delta_s);
    form_.spread.follow({footwork.half_width, footwork.stagger}, easing, delta_s);
}

/// Along the floor, from the body's middle.
Vec3 Gait::hip(Side side) const {
    return right_of(heading(hips_yaw())) * (-left_hip_.x * skeleton::x_sign(side));
}

/// Where a foot should come down, from the body's middle.
Vec3 Gait::landing(Side side) const {
    constexpr float running_half_width = 0.1F;
    constexpr float furthest = 0.32F;
    const Vec2 spread = glm::mix(form_.spread.value, Vec2{running_half_width, 0}, form_.in_line.value);
    const Vec3 ahead = heading(hips_yaw());
    const Vec3 home = (right_of(ahead) * spread.x + ahead * spread.y) * -skeleton::x_sign(side);
    return hip(side) + limit_length(home + form_.lead.value - hip(side), furthest);
}

/// Above 1, a planted foot is worth moving.
float Gait::misplacement(Side side) const {
    const Footfall& foot = feet_[side].now;
    const float twist = wrap_angle(foot.yaw - toe_out * skeleton::x_sign(side) - hips_yaw());
    return std::max(flat_distance(foot.spot, position_ + landing(side)) / tolerated_stray,
                    std::abs(twist) / tolerated_twist);
}

bool Gait::overstretched(Side side) const {
    const Footfall& foot = feet_[side].now;
    const Vec3 leg = foot.ankle().position - (position_ + hip(side) + up * left_hip_.y + pelvis_);
    const float stray = length(flat(leg));
    // A foot that has just landed is at full stretch too, but the body is coming toward it.
    const bool trailing = stray > max_stray / 2 && dot(leg, velocity_.value) < 0;
    return stray > max_stray || (trailing && length(leg) > 0.975F * leg_length_) ||
           std::abs(wrap_angle(foot.yaw - hips_yaw())) > max_foot_twist;
}

void Gait::choose_step(const Stride& stride) {
    Side next = other(last_lifted_);
    const bool at_rest = planted(next) && planted(last_lifted_) && since_lift_s_ > 1.5F * stride.step_s;
    if (at_rest && misplacement(last_lifted_) > misplacement(next)) next = last_lifted_;
    const bool moving = length(velocity_.value) > standing_speed;
    if (planted(next) && since_lift_s_ >= stride.step_s && (moving || misplacement(next) > 1)) {
        lift(next, stride);
    }
    for (const Side side : {skeleton::left, skeleton::right}) {
        if (planted(side) && overstretched(side)) lift(side, stride);
    }
}

void Gait::lift(Side side, const Stride& stride) {
    Foot& foot = feet_[side];
    foot = {
        .now = foot.now,
        .planted = false,
        .left_from = foot.now.spot - position_,
        .left_slope = limit_length(velocity_.value * -stride.swing_s, mix(0.5F, 2.4F, form_.sprint.value)),
        .left_yaw = wrap_angle(foot.now.yaw - hips_yaw())};
    last_lifted_ = side;
    since_lift_s_ = 0;
    // With both feet off the floor, the other has no longer than a running stride's flight to get down. This
    // is what brings the feet back into alternation after a step out of turn.
    constexpr float least_flight_s = 0.12F;
    Foot& partner = feet_[other(side)];
    partner.hurry = (1 - partner.swing) / std::max(stride.step_s - stride.contact_s, least_flight_s);
}

void Gait::swing(Side side, const Stride& stride, float delta_s) {
    Foot& foot = feet_[side];
    // No foot can keep up with the floor in a dash, so it is one long bound, with the leading foot held
    // ready.
    const float bounding = smooth_ramp(8.5F, 11.5F, length(velocity_.value));
    const float rate = std::max((1 - 0.5F * bounding) / stride.swing_s, foot.hurry) *
                       (1 - bounding * smooth_ramp(0.5F, 0.85F, foot.swing));
    foot.swing = std::min(foot.swing + rate * delta_s, 1.0F);
    const float t = foot.swing;
    const float sprint = form_.sprint.value;

    // The path is relative to the body, so that no burst of speed can leave the foot behind. It starts and
    // ends moving with the floor, as far as the leg's length allows.
    const Vec3 to_slope = form_.lead.value * -mix(2.2F, 5.4F, sprint);
    foot.now.spot = position_ + hermite(foot.left_from, foot.left_slope, landing(side), to_slope, t);

    // Feet point along a run, and splay when standing.
    const float splay = toe_out * skeleton::x_sign(side) * (1 - 0.75F * form_.effort.value);
    foot.now.yaw = hips_yaw() + mix(foot.left_yaw, splay, smooth_ramp(0, 0.8F, t));

    // A runner's heel kicks up behind, and the toes come up before the foot strikes.
    const float height = 0.05F + 0.09F * form_.effort.value + 0.13F * sprint;
    foot.now.lift = height * std::sin(pi * t);
    foot.now.pitch = heel_rise(foot.now) + radians(14 + 30 * sprint) * hump(0, 0.4F, 0.8F, t) -
                     radians(22) * sprint * hump(0.6F, 0.86F, 1, t);
    // A foot that came any nearer to the floor while still moving would scuff it.
    constexpr float clearance = 0.006F;
    if (t > 0.5F && foot.now.lift < clearance) {
        foot.now.lift = 0;
        foot.planted = true;
    }
}

/// A foot that trails behind the body, or pushes it sideways, rolls onto its toe.
float Gait::heel_rise(const Footfall& foot) const {
    const Vec3 ahead = heading(foot.yaw);
    const Vec3 to_body = position_ - foot.spot;
    const float behind = smooth_ramp(0.08F, 0.68F, dot(to_body, ahead));
    const float aside = smooth_ramp(0.3F, 0.6F, std::abs(dot(to_body, right_of(ahead))));
    return mix(radians(28) * aside, radians(58), behind);
}

void Gait::keep_time(const Stride& stride, float delta_s) {
    // Each leg's place in its cycle, from 0 as it lands, votes. The springs smooth over steps out of turn,
    // and the phases lead by as much as the springs lag.
    constexpr Springiness smoothing{.hertz = 12};
    constexpr float lag = 0.055F;
    constexpr float knee_foremost = 0.84F;
    const float cycle_s = 2 * stride.step_s;
    const float duty = stride.contact_s / cycle_s;
    float scissor = 0;
    float bounce = 0;
    for (const Side side : {skeleton::left, skeleton::right}) {
        const Foot& foot = feet_[side];
        const float phase =
            lag + (foot.planted ? std::min(foot.planted_s / cycle_s, duty) : mix(duty, 1.0F, foot.swing));
        scissor += std::cos(2 * pi * (phase - knee_foremost)) * skeleton::x_sign(side) / 2;
        bounce -= std::cos(4 * pi * (phase - duty / 2)) / 2;
    }
    scissor_.follow(scissor, smoothing, delta_s);
    bounce_.follow(bounce, smoothing, delta_s);
}

}  // namespace recess::view
