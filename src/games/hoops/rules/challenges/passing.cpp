#include "games/hoops/rules/challenges/passing.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/spares.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/pass.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr float next_pass_s = 0.55F;

/// A trolley swings like a pendulum, and by the end of the minute half as fast again.
Vec3 target_position(const Setup& setup, std::size_t index, float seconds) {
    const Lane& lane = lanes[index];
    Random random = layout_stream(setup, static_cast<int>(index));
    const float phase = random.spread(pi);
    const float top_speed = random.between(2.0F, 2.7F);
    const float swung = top_speed / lane.reach * seconds * (1 + seconds / 240);
    return {lane.reach * sine(wrap_angle(phase + swung)), lane.height, lane.z};
}

/// In the last four of every ten seconds, one target is golden.
bool is_golden(const Setup& setup, std::size_t index, int ticks) {
    constexpr int spell_ticks = 10 * tick_rate;
    Random random = layout_stream(setup, static_cast<int>(max_targets) + ticks / spell_ticks);
    return ticks % spell_ticks >= 6 * tick_rate && random.below(max_targets) == static_cast<int>(index);
}

void move_targets(const Setup& setup, State& state) {
    const int ticks = setup.match_ticks - state.clock_ticks;
    for (std::size_t index = 0; index < state.run.targets.size(); ++index) {
        Target& target = state.run.targets[index];
        target.position =
            target_position(setup, index, to_seconds(std::max(state.tick - 3 * count_ticks, 0)));
        target.golden = is_golden(setup, index, ticks);
        if (target.down_ticks > 0) --target.down_ticks;
    }
}

void take_pass(const Setup& setup, State& state) {
    const Player& player = state.players[challenger];
    take_next_ball(setup, state, player.position + right_of(heading(player.input.yaw)) * 0.6F + up * 0.4F, 1);
}

void strike(State& state, std::size_t index, float off_centre, Events& events) {
    Target& target = state.run.targets[index];
    const bool bullseye = off_centre < bullseye_radius;
    const int points = (lanes[index].points + (bullseye ? 1 : 0)) * (target.golden ? 2 : 1);
    const Feat feat = target.golden ? Feat::golden : bullseye ? Feat::bullseye : Feat::hit;
    score_feat(state, feat, points, target.position, events);
    target.down_ticks = target_down_ticks;
    state.ball.velocity = state.ball.velocity * Vec3{0.2F, 0.2F, -0.12F} + up * 2.0F;
    state.ball.flight = Flight::loose;
}

void judge_pass(const Setup& setup, State& state, int& worth, Events& events) {
    const Vec3 from = state.ball.position;
    move_ball(setup, state, events);
    if (worth == 0) return;
    const Vec3 to = state.ball.position;
    for (std::size_t index = 0; index < state.run.targets.size(); ++index) {
        const Target& target = state.run.targets[index];
        const float face = target.position.z - setup.tuning.ball.radius;
        if (target.down_ticks > 0 || from.z >= face || to.z < face) continue;
        const Vec3 off = mix(from, to, ramp(from.z, to.z, face)) - target.position;
        const float off_centre = length(Vec2{off.x, off.y});
        if (off_centre > target_radius + setup.tuning.ball.radius) continue;
        strike(state, index, off_centre, events);
        worth = 0;
        return;
    }
    // A bounce pass is still a pass, until it has gone by the last rail or turned back.
    if (to.z < lanes.back().z && state.ball.velocity.z > 1) return;
    count_miss(state, events);
    worth = 0;
}

}  // namespace

std::optional<Vec3> pass_crossing(const Setup& setup, const State& state) {
    State ready = state;
    Player& player = ready.players[challenger];
    player.grip = Grip::pass;
    if (player.charge_ticks == 0) player.charge_ticks = to_ticks(setup.tuning.pass.charge_s);
    physics::Motion motion{carry_spot(setup, ready, challenger), unaided_pass(setup.tuning, player)};
    const physics::Air air = air_of(setup, state.wind);
    std::optional<Vec3> crossing;
    float least_miss = 0;
    int ticks = 0;
    for (const Lane& lane : lanes) {
        for (; motion.position.z < lane.z; physics::fly(air, motion, tick_s)) {
            if (motion.position.y < 0 || ++ticks > spare_ticks) return crossing;
        }
        const float miss = std::abs(motion.position.y - lane.height);
        if (crossing && miss >= least_miss) continue;
        crossing = motion.position;
        least_miss = miss;
    }
    return crossing;
}

void start_passing(const Setup& setup, State& state) {
    state.players[challenger].position = passing_spot;
    state.run.targets.resize(lanes.size());
    move_targets(setup, state);
    take_pass(setup, state);
}

void step_passing(const Setup& setup, State& state, const Input& before, Events& events) {
    Player& player = state.players[challenger];
    player.input.pass = true;
    player.input.aim = false;
    move_player(setup, player, challenger, before, events);
    const Vec3 to_spot = flat(passing_spot - player.position);
    stop_against(player, direction_of(to_spot), length(to_spot) - passing_circle);
    move_targets(setup, state);
    // A button that went down before the ball came to hand starts the charge when it does.
    play_balls(setup, state, {}, judge_pass, events);
    if (wants_ball(state, next_pass_s)) take_pass(setup, state);
}

}  // namespace recess::hoops
