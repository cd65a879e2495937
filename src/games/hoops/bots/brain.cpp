#include "games/hoops/bots/brain.hpp"

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/marks.hpp"

namespace recess::hoops {
namespace {

const BotTuning& tuning_for(const Tuning& tuning, Skill skill) {
    return skill == Skill::rookie ? tuning.rookie : skill == Skill::pro ? tuning.pro : tuning.legend;
}

Style style_of(const Setup& setup, int team) {
    return team < std::ssize(setup.clubs) ? setup.clubs[team].style : Style{};
}

Plan plan_for(const Situation& now, Memory& memory) {
    const int holder = now.sight.ball.holder;
    if (holder == nobody) return plan_free_ball(now, memory);
    if (holder == now.seat) return plan_carrier(now, memory);
    return now.is_mate(holder) ? plan_support(now, memory) : plan_defence(now, memory);
}

/// Between plays, scorers jump for joy and everyone else watches the ball.
Plan plan_stoppage(const Situation& now, const State& state, Memory& memory) {
    Plan plan{.goal = now.self.position};
    const bool scored = state.phase == Phase::stoppage && state.possession != nobody &&
                        state.possession != now.team() &&
                        (now.setup.teams == 2 || now.is_mate(state.ball.last_touch));
    if (scored && state.phase_ticks > to_ticks(1.4F) && memory.random.chance(now.period_s))
        plan.jump = {now.now(), now.now() + 4};
    return plan;
}

}  // namespace

// A change is noticed at the next glance, half a period later on average, and acted on one period after that.
Brain::Brain(const Setup& setup, int seat, Skill skill)
    : seat_(seat),
      skill_(tuning_for(setup.tuning, skill)),
      attacked_(hoop_of(setup.court, team_of(setup, seat))),
      period_ticks_(to_ticks(skill_.reaction_s / 1.5F)),
      memory_{.random = Random::stream(setup.seed, static_cast<std::uint32_t>(max_players + seat))} {
    for (int other = 0; other < seat_count(setup); ++other)
        (team_of(setup, other) == team_of(setup, seat) ? mates_ : rivals_).push_back(other);
    if (setup.challenge != Challenge::none) contender_.emplace(knack_of(skill_), memory_.random);
}

Input Brain::think(const Setup& setup, const State& state) {
    if (contender_) return seat_ == challenger ? contender_->think(setup, state) : Input{};
    if (state.resets != resets_) start_afresh(setup, state);
    attacked_ = attacked_hoop(setup, state, seat_);
    const bool has_ball = state.ball.holder == seat_;
    const bool ball_came_or_went = has_ball != had_ball_;
    if (ball_came_or_went) {
        had_ball_ = has_ball;
        memory_.held_since = state.tick;
        memory_.spot_until = 0;
        // It takes a moment to look up from a catch, and until then it keeps running.
        const Player& self = state.players[seat_];
        plan_ = {.goal = self.position,
                 .drift = flat(self.velocity) * 0.5F,
                 .gaze = has_ball ? Gaze::ring : Gaze::ball};
        plan_.dunk = has_ball;
        plan_.busy_until = state.tick + period_ticks_ / 2;
    }
    if (state.tick >= next_glance_) {
        next_glance_ = state.tick + period_ticks_;
        acted_on_ = latest_;
        latest_ = glance(state);
        if (state.tick >= plan_.busy_until) decide(setup, state);
    }
    plan_.goal += plan_.drift * tick_s;
    turn(state);
    return work_controls(setup, state);
}

void Brain::start_afresh(const Setup& setup, const State& state) {
    const bool taking_over = resets_ < 0;
    const Player& self = state.players[seat_];
    yaw_ = taking_over ? self.input.yaw : starting_yaw(setup, state, seat_);
    pitch_ = wanted_pitch_ = 0;
    resets_ = state.resets;
    acted_on_ = latest_ = glance(state);
    memory_ = {.random = memory_.random};
    plan_ = {.goal = self.position};
    next_glance_ = state.tick + memory_.random.below(period_ticks_);  // So that bots do not all move as one.
}

void Brain::decide(const Setup& setup, const State& state) {
    const Sight sight = anticipate(setup, acted_on_, state, seat_);
    const Situation now{.setup = setup,
                        .skill = skill_,
                        .sight = sight,
                        .self = state.players[seat_],
                        .seat = seat_,
                        .shot_clock_ticks = std::min(state.shot_clock_ticks, state.clock_ticks),
                        .period_s = to_seconds(period_ticks_),
                        .attacked = attacked_,
                        .defended = attacked_hoop(setup, state, rivals_.front()),
                        .mates = mates_,
                        .rivals = rivals_,
                        .style = style_of(setup, team_of(setup, seat_))};
    plan_ = state.phase == Phase::live ? plan_for(now, memory_) : plan_stoppage(now, state, memory_);
    avoid_hazards(now, state, plan_);
    if (had_ball_ && state.phase != Phase::live) plan_.gaze = Gaze::ring;

    // The eyes do most of the looking up and down, so the head follows only part of the way.
    const Vec3 to_target = gaze_target(state) - now.self.position - up * setup.tuning.body.eye_height;
    const bool watching_hands = plan_.gaze == Gaze::ball && state.ball.holder != nobody;
    const bool level = watching_hands || plan_.gaze == Gaze::ahead || plan_.gaze == Gaze::player;
    wanted_pitch_ = level ? -0.05F : std::clamp(0.6F * pitch_of(to_target), -0.45F, 0.6F);
}

Vec3 Brain::gaze_target(const State& state) const {
    const Vec3& here = state.players[seat_].position;
    switch (plan_.gaze) {
        case Gaze::ring: return attacked_.ring;
        case Gaze::player: return state.players[plan_.watched].position;
        case Gaze::ahead:
            return here + direction_of(plan_.goal - here) + direction_of(attacked_.ring - here) * 1.5F;
        default:
            return state.ball.holder != nobody ? state.players[state.ball.holder].position
                                               : state.ball.position;
    }
}

void Brain::turn(const State& state) {
    constexpr float yaw_rate = 14;  // 1/s: how quickly what is left of a turn shrinks.
    constexpr float pitch_rate = 6;
    const Vec3 to_target = flat(gaze_target(state) - state.players[seat_].position);
    if (dot(to_target, to_target) > 0.01F) {
        const float turn_speed = wrap_angle(yaw_of(to_target) - yaw_) * yaw_rate;
        yaw_ = wrap_angle(yaw_ + std::clamp(turn_speed, -skill_.turn_speed, skill_.turn_speed) * tick_s);
    }
    pitch_ += (wanted_pitch_ - pitch_) * (pitch_rate * tick_s);
}

Input Brain::work_controls(const Setup& setup, const State& state) const {
    constexpr float arrival_rate = 5;  // 1/s: the speed it wants for each metre left.
    constexpr float near_enough = 0.2F;
    const int tick = state.tick;
    const Vec3 to_goal = flat(plan_.goal - state.players[seat_].position);
    const Vec3 velocity = (to_goal - limit_length(to_goal, near_enough)) * arrival_rate + plan_.drift;
    const Vec3 move = plan_.dash.held(tick)
                          ? plan_.dash_direction
                          : limit_length(velocity * (1 / setup.tuning.move.run_speed), skill_.pace);
    const Vec3 forward = heading(yaw_);
    return {.move_right = dot(move, right_of(forward)),
            .move_forward = dot(move, forward),
            .yaw = yaw_,
            .pitch = pitch_,
            .arc_right = plan_.arc.x,
            .arc_long = plan_.arc.y,
            .jump = plan_.jump.held(tick),
            .dash = plan_.dash.held(tick),
            .aim = plan_.aim.held(tick),
            .charge = plan_.charge.held(tick) || (plan_.dunk && can_dunk(setup, state, seat_)),
            .pass = plan_.pass.held(tick)};
}

}  // namespace recess::hoops
