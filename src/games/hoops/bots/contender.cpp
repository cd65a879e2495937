#include "games/hoops/bots/contender.hpp"

#include <utility>

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/defending.hpp"
#include "games/hoops/rules/challenges/passing.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"
#include "games/hoops/rules/pass.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {

Knack knack_of(const BotTuning& skill) {
    constexpr float in_rhythm = 0.6F;  // The same throw over and over is steadier than one in a match.
    return {.reaction_s = skill.reaction_s,
            .hesitation_s = skill.reaction_s * (1 - skill.alertness),
            .turn_speed = skill.turn_speed,
            .pace = skill.pace,
            .timing_error_s = skill.release_error_s * in_rhythm,
            .aim_error = skill.aim_error,
            .dash_error = radians(skill.dash_error_deg)};
}

Input Contender::think(const Setup& setup, const State& state) {
    if (std::exchange(resets_, state.resets) != state.resets) yaw_ = challenge_yaw(setup, state, challenger);
    watch(state);
    Input input;
    if (state.phase == Phase::live) {
        if (std::exchange(taken_, state.run.taken) != state.run.taken) {
            ready_at_ = state.tick + to_ticks(knack_.hesitation_s);
            aim_slip_.x = random_.bell(knack_.aim_error);
            aim_slip_.y = random_.bell(knack_.aim_error);
            timing_slip_s_ = random_.bell(knack_.timing_error_s);
            if (setup.challenge == Challenge::shooting) plan_jump_shot(setup, state);
            if (setup.challenge == Challenge::passing) plan_target_pass(setup, state);
        }
        if (setup.challenge == Challenge::shooting) shoot_racks(setup, state, input);
        if (setup.challenge == Challenge::passing) aim_at_target(setup, state);
        if (setup.challenge == Challenge::defending) stop_drive(setup, state, input);
        input.jump = jump_.held(state.tick);
        input.charge = charge_.held(state.tick);
    }
    input.yaw = yaw_;
    input.pitch = pitch_;
    return input;
}

void Contender::watch(const State& state) {
    Glimpse& now = glimpses_[static_cast<std::size_t>(state.tick) % glimpses_.size()];
    std::ranges::copy(state.run.targets, now.targets.begin());
    if (seat_count(state) <= driver) return;
    const Player& rival = state.players[driver];
    now.driver_position = flat(rival.position);
    now.driver_velocity = flat(rival.velocity);
    now.driver_rising = rival.jump_ticks > 0 || rival.velocity.y > 0;
}

const Contender::Glimpse& Contender::seen(const State& state, int earlier) const {
    const int age = std::min({to_ticks(knack_.reaction_s) + earlier, tick_rate - 1, state.tick});
    return glimpses_[static_cast<std::size_t>(state.tick - age) % glimpses_.size()];
}

void Contender::plan_jump_shot(const Setup& setup, const State& state) {
    constexpr int crouch_ticks = to_ticks(0.1F);
    const ShotTuning& shot = setup.tuning.shot;
    const float green_s = green_power(shot, shot_distance(setup, state, challenger)) * shot.power.charge_s;
    charge_ = {ready_at_, ready_at_ + std::max(to_ticks(green_s + timing_slip_s_), crouch_ticks)};
    const float rise_s = apex_seconds(setup, crouch_ticks) + random_.bell(knack_.timing_error_s);
    const int leap = charge_.until - to_ticks(rise_s);
    jump_ = {leap - crouch_ticks, leap};
}

void Contender::shoot_racks(const Setup& setup, const State& state, Input& input) {
    const Vec3& here = state.players[challenger].position;
    const Vec3 to_ring = attacked_hoop(setup, state, challenger).ring - here;
    face(yaw_of(to_ring), radians(8));
    const bool done = state.tick >= charge_.until + to_ticks(knack_.hesitation_s);
    const Rack rack = rack_of(setup.court, rack_in_turn(setup, state.run.taken - (done ? 0 : 1)));
    move(flat(rack.spot - here), input);
    input.arc_right = aim_slip_.x;
    input.arc_long = aim_slip_.y;
}

/// It takes the target that is worth most, but never the one that its last ball is on the way to.
void Contender::plan_target_pass(const Setup& setup, const State& state) {
    const std::size_t last = target_;
    float best_value = -1;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const Target& target = seen(state).targets[index];
        const bool up_in_time = to_seconds(target.down_ticks) < 1;
        const int points = index == last || !up_in_time ? 0 : lanes[index].points * (target.golden ? 2 : 1);
        const float value = static_cast<float>(points) + random_.unit();
        if (value <= best_value) continue;
        best_value = value;
        target_ = index;
    }
    charge_ = {ready_at_, ready_at_ + to_ticks(setup.tuning.pass.charge_s) + 2};
}

void Contender::aim_at_target(const Setup& setup, const State& state) {
    constexpr int sample_ticks = 6;
    if (state.tick < ready_at_ || state.ball.holder != challenger) return;
    const Vec3& from = state.ball.position;
    const Vec3 position = seen(state).targets[target_].position;
    const Vec3 velocity =
        (position - seen(state, sample_ticks).targets[target_].position) * (1 / to_seconds(sample_ticks));
    // The air takes about a tenth off the mean speed.
    const float flight_s = length(position - from) / (0.9F * setup.tuning.pass.max_speed);
    const Vec3 spot =
        position + velocity * (knack_.reaction_s + flight_s + timing_slip_s_) + Vec3{aim_slip_, 0};
    const Vec3 throw_line = spot - from + up * (setup.court.gravity * square(flight_s) * 0.47F);
    face(yaw_of(throw_line), pitch_of(throw_line) - pass_loft);
}

/// It closes in, dashes when it judges the driver to be in range, and jumps when they do.
void Contender::stop_drive(const Setup& setup, const State& state, Input& input) {
    const Player& self = state.players[challenger];
    const Glimpse& glimpse = seen(state);
    const Vec3 to_driver =
        glimpse.driver_position + glimpse.driver_velocity * knack_.reaction_s - flat(self.position);
    face(yaw_of(to_driver), 0);
    if (state.tick < ready_at_) return;

    const float gap = length(to_driver);
    const float closing = dot(flat(self.velocity) - glimpse.driver_velocity, direction_of(to_driver));
    const Vec3 cut_off =
        to_driver + glimpse.driver_velocity * (gap / (setup.tuning.dash.speed + setup.tuning.move.run_speed));
    move(cut_off, input);
    if (state.tick >= rested_at_ && gap + closing * timing_slip_s_ < 0.85F * pounce_range) {
        rested_at_ = state.tick + to_ticks(0.2F + knack_.reaction_s);
        input.dash = true;
        move(heading(yaw_of(cut_off) + random_.bell(knack_.dash_error)), input);
    } else if (glimpse.driver_rising && gap < contest_range && state.tick > jump_.until) {
        jump_ = {state.tick, state.tick + to_ticks(0.08F)};
    }
}

void Contender::face(float yaw, float pitch) {
    const float most = knack_.turn_speed * tick_s;
    yaw_ = wrap_angle(yaw_ + std::clamp(wrap_angle(yaw - yaw_), -most, most));
    pitch_ = approach(pitch_, pitch, most);
}

/// At full pace if `way` is a metre long or more.
void Contender::move(const Vec3& way, Input& input) const {
    const Vec3 wish = limit_length(way, knack_.pace);
    input.move_forward = dot(wish, heading(yaw_));
    input.move_right = dot(wish, right_of(heading(yaw_)));
}

}  // namespace recess::hoops
