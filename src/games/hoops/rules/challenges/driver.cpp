#include "games/hoops/rules/challenges/driver.hpp"

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/defending.hpp"
#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

void steer(Input& input, const Vec3& move) {
    const Vec3 forward = heading(input.yaw);
    input.move_forward = dot(move, forward);
    input.move_right = dot(move, right_of(forward));
}

/// A perfect jump shot, unless a hand is in its face.
void pull_up(const Setup& setup, const State& state, Input& input) {
    constexpr int crouch_ticks = to_ticks(0.1F);
    const ShotTuning& shot = setup.tuning.shot;
    const Player& self = state.players[driver];
    const int green = to_ticks(green_power(shot, shot_distance(setup, state, driver)) * shot.power.charge_s);
    const int leap = green - to_ticks(leap_speed(setup, crouch_ticks) / body_gravity(setup));
    input.aim = true;
    input.charge = self.charge_ticks < green;
    input.jump = self.charge_ticks >= leap - crouch_ticks && self.charge_ticks < leap;
    const Player& guard = state.players[challenger];
    if (guard.down_ticks == 0 && flat_distance(self.position, guard.position) < contest_range)
        input.arc_long = -0.7F;
}

/// It crouches on the run-up, leaps from just outside the range of a dunk, and slams as soon as it can.
void go_for_dunk(const Setup& setup, const State& state, Input& input) {
    constexpr int least_crouch_ticks = to_ticks(0.12F);
    const Player& self = state.players[driver];
    const float to_go = shot_distance(setup, state, driver) - setup.tuning.dunk.range;
    input.jump = self.grounded && to_go < 2 && (to_go > 0.7F || self.jump_ticks < least_crouch_ticks);
    input.charge = can_dunk(setup, state, driver);
}

}  // namespace

Drive drive_of(const Setup& setup, int number) {
    Random random = layout_stream(setup, number);
    const float heat = ramp(1, 18, static_cast<float>(number));
    Drive drive{.pace = mix(0.55F, 0.85F, heat)};
    drive.angle = random.spread(radians(48));
    drive.side = random.chance(0.5F) ? 1 : -1;
    drive.feint_s = random.between(0.9F, 1.5F);
    if (number > 2 && random.chance(mix(0.2F, 0.5F, heat))) drive.cross_at = random.between(4.2F, 5);
    if (number > 1 && random.chance(0.35F)) drive.pull_up_at = random.between(5, 7.5F);
    return drive;
}

Input driver_input(const Setup& setup, const State& state) {
    const Drive drive = drive_of(setup, state.run.taken);
    const Player& self = state.players[driver];
    const Player& guard = state.players[challenger];
    const Hoop hoop = attacked_hoop(setup, state, driver);
    const float distance = flat_distance(self.position, hoop.ring);
    Input input{.yaw = distance > 0.5F ? yaw_of(hoop.ring - self.position) : self.input.yaw};
    if (state.phase != Phase::live || state.ball.holder != driver) return input;
    if (self.grip == Grip::aim || (distance < drive.pull_up_at && self.dash_ticks == 0)) {
        pull_up(setup, state, input);
        return input;
    }

    const Vec3 way = direction_of(flat(hoop.ring + hoop.out * 0.8F - self.position));
    const Vec3 to_guard = flat(guard.position - self.position);
    const float gap = length(to_guard);
    const float aside = dot(to_guard, right_of(way));
    const bool in_the_way = guard.down_ticks == 0 && dot(to_guard, way) > 0 && std::abs(aside) < 1.5F;
    const float open_side = std::abs(aside) < 0.15F ? drive.side : aside > 0 ? -1.0F : 1.0F;
    const float feint = drive.side * sine(wrap_angle(2 * pi * to_seconds(state.run.ticks) / drive.feint_s));
    const float swerve = in_the_way && gap < 2.4F ? 0.7F * open_side : 0.7F * feint * ramp(4, 6, distance);
    steer(input, direction_of(way + right_of(way) * swerve) * drive.pace);

    const bool sees_dash = guard.dash_ticks > 0 && gap > pounce_range;
    if (in_the_way && self.dashes > 0 && distance > 4 && (sees_dash || gap < drive.cross_at)) {
        steer(input, direction_of(right_of(way) * open_side + way * 0.45F));
        input.dash = true;
    }
    go_for_dunk(setup, state, input);
    return input;
}

}  // namespace recess::hoops
