#include "games/hoops/view/controls/aiming.hpp"

#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

constexpr float quick_swing_s = 0.15F;
constexpr float half_turn_swing_s = 0.26F;
/// Once locked. A target that passes overhead would otherwise flip the view in one frame.
constexpr float tracking_turn_per_s = radians(420);

constexpr float steepest_lock = radians(32);
constexpr float carrier_chest_m = 1.2F;

Vec3 standing_eye(const Setup& setup, const State& state, int seat) {
    return state.players[seat].position + up * setup.tuning.body.eye_height;
}

Vec3 eye_to_ring(const Setup& setup, const State& state, int seat) {
    return attacked_hoop(setup, state, seat).ring - standing_eye(setup, state, seat);
}

Vec2 no_longer_than(Vec2 v, float max_length) {
    const float size = length(v);
    return size > max_length ? v * (max_length / size) : v;
}

}  // namespace

view::Look hoop_look(const Setup& setup, const State& state, int seat) {
    const Vec3 to_ring = eye_to_ring(setup, state, seat);
    // From afar the ring sits a little above the middle, which keeps the defenders' feet in sight. Closer in,
    // the arc towers over it and needs that room.
    constexpr float far_m = 8;
    constexpr float near_m = 3;
    const float ring_above_middle = mix(radians(4), radians(-1), ramp(far_m, near_m, length(flat(to_ring))));
    return {yaw_of(to_ring), std::min(pitch_of(to_ring) - ring_above_middle, steepest_lock)};
}

view::Look ball_look(const Setup& setup, const State& state, int seat) {
    const Ball& ball = state.ball;
    // A dribbled ball would nod the view up and down.
    const Vec3 target =
        ball.holder == nobody ? ball.position : state.players[ball.holder].position + up * carrier_chest_m;
    view::Look look = view::Look::along(target - standing_eye(setup, state, seat));
    look.pitch = std::clamp(look.pitch, -steepest_lock, 2 * steepest_lock);
    return look;
}

Vec2 starting_arc(const Setup& setup, const State& state, int seat, const view::Look& look) {
    const view::Look at_ring = view::Look::along(eye_to_ring(setup, state, seat));
    // Players run with their eyes a little below level, so anything from there up to the ring is on target.
    constexpr float lowest_on_target = radians(-10);
    const float on_target = std::clamp(look.pitch, lowest_on_target, std::max(at_ring.pitch, 0.0F));
    const Vec2 blown = state.ball.holder == seat ? wind_drift(setup, state, seat) : Vec2{};
    return limit_arc(setup, view::Look{at_ring.yaw, on_target}.turn_to(look) * arc_m_per_radian + blown);
}

Vec2 limit_arc(const Setup& setup, Vec2 arc) {
    return no_longer_than(arc, setup.tuning.shot.aim.max_offset);
}

Vec2 assisted_arc(const Setup& setup, Vec2 arc, float strength) {
    constexpr float strongest_pull = 0.65F;
    return arc * (1 - strongest_pull * strength *
                          (1 - square(ramp(0, setup.tuning.shot.aim.max_offset, length(arc)))));
}

void LockOn::pull(view::Look& look, const view::Look& target, float delta_s) {
    const Vec2 gap = look.turn_to(target);
    if (age_s_ < 0) {
        first_gap_ = gap;
        age_s_ = 0;
    }
    const float swing_s = mix(quick_swing_s, half_turn_swing_s, ramp(pi / 4, pi, length(first_gap_)));
    const bool swinging = age_s_ < swing_s;
    age_s_ += delta_s;
    if (swinging) {
        look.turn(gap - first_gap_ * smooth_ramp(swing_s, 0, age_s_));
    } else {
        look.turn(no_longer_than(gap, tracking_turn_per_s * delta_s));
    }
}

}  // namespace recess::hoops
