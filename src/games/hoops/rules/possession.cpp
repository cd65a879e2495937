#include "games/hoops/rules/possession.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/pass.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

/// Half a parabola down and half up, as a thrown ball would go.
float dribble_height(const Tuning& tuning, int dribble_ticks) {
    const float cycle = to_seconds(dribble_ticks) / tuning.handling.dribble_s;
    const float from_hand = 2 * std::min(cycle, 1 - cycle);
    return mix(tuning.handling.dribble_height, tuning.ball.radius, std::min(square(from_hand), 1.0F));
}

void dribble(const Tuning& tuning, Ball& ball, const Player& player, Events& events) {
    if (player.grip != Grip::dribble || !player.grounded) {
        ball.dribble_ticks = 0;
        return;
    }
    const int cycle_ticks = to_ticks(tuning.handling.dribble_s);
    ball.dribble_ticks = (ball.dribble_ticks + 1) % cycle_ticks;
    if (ball.dribble_ticks != cycle_ticks / 2) return;
    const float speed = 4 * (tuning.handling.dribble_height - tuning.ball.radius) / tuning.handling.dribble_s;
    events.push_back(Bounce{Surface::floor, flat(ball.position) + up * tuning.ball.radius, speed});
}

/// A charge starts only on a press, so a button held through a catch or a cancel throws nothing.
void charge(const Tuning& tuning, Player& player, const Input& before) {
    const Input& input = player.input;
    const bool cancelled = before.aim && !input.aim && player.grip == Grip::aim;
    const bool charging = input.charge && !cancelled && (player.charge_ticks > 0 || !before.charge);
    const int full_ticks = to_ticks(std::max(tuning.shot.power.charge_s, tuning.pass.charge_s));
    player.charge_ticks = charging ? std::min(player.charge_ticks + 1, full_ticks) : 0;
    if (charging && (input.pass || player.grip == Grip::pass)) {
        player.grip = Grip::pass;
    } else {
        player.grip = charging || input.aim ? Grip::aim : Grip::dribble;
    }
}

bool is_catchable(const Ball& ball) {
    switch (ball.flight) {
        case Flight::toss: return ball.velocity.y < 0;
        case Flight::pass:
        case Flight::lob:
        case Flight::rebound:
        case Flight::spill:
        case Flight::loose: return true;
        default: return false;
    }
}

bool is_thrown(const Ball& ball) {
    return ball.flight == Flight::pass || ball.flight == Flight::lob;
}

bool can_reach(const Tuning& tuning, const State& state, int seat, float distance) {
    const Player& player = state.players[seat];
    const Ball& ball = state.ball;
    const bool intercepting = is_thrown(ball) && team_of(state, seat) != state.possession;
    if (distance > (intercepting ? tuning.handling.intercept_reach : tuning.handling.catch_reach))
        return false;
    if (intercepting && ball.flight == Flight::lob && player.grounded) return false;
    const Vec3 to_ball = ball.position - player.position;
    return player.down_ticks == 0 && player.no_catch_ticks == 0 && to_ball.y > -tuning.ball.radius &&
           to_ball.y < tuning.body.reach_height + tuning.ball.radius &&
           dot(to_ball, heading(player.input.yaw)) >= 0;
}

Gain gain_for(const State& state, int seat) {
    const Ball& ball = state.ball;
    const bool theirs = team_of(state, seat) != state.possession;
    if (ball.flight == Flight::rebound) return Gain::rebound;
    if (theirs && (is_thrown(ball) || ball.flight == Flight::spill)) return Gain::steal;
    return is_thrown(ball) && ball.last_touch != seat ? Gain::pass : Gain::loose;
}

void take_ball(const Setup& setup, State& state, int seat, Events& events) {
    const Gain gain = gain_for(state, seat);
    const int passer = gain == Gain::pass ? state.ball.last_touch : nobody;
    Statistics& statistics = state.players[seat].statistics;
    if (gain == Gain::rebound) ++statistics.rebounds;
    if (gain == Gain::steal) ++statistics.steals;
    give_ball(setup, state, seat);
    events.push_back(Catch{seat, gain});
    if (passer == nobody) return;
    state.assist = {.player = passer, .tick = state.tick, .alley_oop = can_dunk(setup, state, seat)};
    if (state.assist.alley_oop) start_dunk(setup, state, seat);
}

bool is_blockable(const Tuning& tuning, const State& state) {
    const Ball& ball = state.ball;
    if (ball.holder == nobody)
        return ball.flight == Flight::shot && ball.velocity.y > 0 && state.attempt.clean;
    const Player& holder = state.players[ball.holder];
    return holder.grip == Grip::dunk && to_seconds(holder.dunk_ticks) < tuning.dunk.duration_s / 2;
}

}  // namespace

void give_ball(const Setup& setup, State& state, int seat) {
    state.ball = {
        .position = state.ball.position, .flight = Flight::held, .holder = seat, .last_touch = seat};
    state.attempt = {};
    state.assist = {};
    state.players[seat].grip = Grip::dribble;
    state.players[seat].call_ticks = 0;
    if (state.possession != team_of(state, seat))
        state.shot_clock_ticks = to_ticks(setup.tuning.match.shot_clock_s);
    state.possession = team_of(state, seat);
    state.shot_clock_running = true;
}

void release_ball(const Setup& setup, State& state, Flight flight, const Vec3& velocity) {
    Ball& ball = state.ball;
    Player& player = state.players[ball.holder];
    player.grip = Grip::none;
    player.charge_ticks = 0;
    player.dunk_ticks = 0;
    player.no_catch_ticks = to_ticks(setup.tuning.handling.recatch_s);
    ball = {.position = ball.position, .velocity = velocity, .flight = flight, .last_touch = ball.holder};
    if (flight == Flight::shot || flight == Flight::dunk) {
        state.shot_clock_ticks = to_ticks(setup.tuning.match.shot_clock_s);
        state.shot_clock_running = false;
    } else {
        state.attempt = {};
        state.assist = {};
    }
}

Vec3 carry_spot(const Setup& setup, const State& state, int seat) {
    const Tuning& tuning = setup.tuning;
    const Player& player = state.players[seat];
    if (player.grip == Grip::aim) return release_point(setup, state, seat);
    const Vec3 forward = heading(player.input.yaw);
    Vec3 spot = player.position + forward * tuning.handling.carry_ahead;
    if (player.grip == Grip::pass) return inside_cage(setup, spot + up * tuning.pass.height);
    spot += right_of(forward) * tuning.handling.carry_aside;
    return inside_cage(setup, spot + up * dribble_height(tuning, state.ball.dribble_ticks));
}

void handle_ball(const Setup& setup, State& state, const Input& before, Events& events) {
    const int seat = state.ball.holder;
    Player& player = state.players[seat];
    const bool released = player.charge_ticks > 0 && !player.input.charge;
    const bool passing = player.grip == Grip::pass || player.input.pass;
    if (player.grip == Grip::dunk) return carry_dunk(setup, state, seat, events);
    if ((player.input.charge || released) && !passing && can_dunk(setup, state, seat)) {
        return start_dunk(setup, state, seat);
    }
    if (released)
        return player.grip == Grip::pass ? pass(setup, state, seat, events)
                                         : shoot(setup, state, seat, events);

    charge(setup.tuning, player, before);
    dribble(setup.tuning, state.ball, player, events);
    // Hands are quick but not instant, so a catch or a change of grip never makes the ball jump.
    constexpr float hand_speed = 24;
    state.ball.position +=
        limit_length(carry_spot(setup, state, seat) - state.ball.position, hand_speed * tick_s);
}

void try_block(const Setup& setup, State& state, Events& events) {
    const Tuning& tuning = setup.tuning;
    if (!is_blockable(tuning, state)) return;
    Ball& ball = state.ball;
    const Attempt attempt = state.attempt;
    for (int seat = 0; seat < seat_count(state); ++seat) {
        Player& player = state.players[seat];
        if (team_of(state, seat) == team_of(state, attempt.player)) continue;
        if (player.grounded || player.down_ticks > 0 || player.pit_ticks > 0) continue;
        const Vec3 forward = heading(player.input.yaw);
        // The hands go where the ball is, from full stretch down to in front of the face.
        const float height = std::min(std::max(ball.position.y - player.position.y, tuning.body.eye_height),
                                      tuning.body.reach_height);
        const Vec3 hands = player.position + up * height + forward * tuning.body.radius;
        if (length(ball.position - hands) > tuning.block.reach + tuning.ball.radius) continue;

        const Vec3 swat = direction_of(forward - up * 0.25F) * tuning.block.swat_speed;
        if (ball.holder != nobody) release_ball(setup, state, Flight::rebound, swat);
        ball = {.position = ball.position, .velocity = swat, .flight = Flight::rebound, .last_touch = seat};
        state.attempt = {};
        state.assist = {};
        player.no_catch_ticks = to_ticks(tuning.handling.recatch_s);
        ++player.statistics.blocks;
        events.push_back(Block{attempt.shot, seat, attempt.player});
        return;
    }
}

void try_catch(const Setup& setup, State& state, Events& events) {
    if (!is_catchable(state.ball)) return;
    int catcher = nobody;
    float nearest = std::max(setup.tuning.handling.catch_reach, setup.tuning.handling.intercept_reach);
    for (int seat = 0; seat < seat_count(state); ++seat) {
        const float distance = flat_distance(state.players[seat].position, state.ball.position);
        if (distance > nearest || !can_reach(setup.tuning, state, seat, distance)) continue;
        // A dead heat, as two mirrored players have at the toss, must not always go to one team.
        if (distance == nearest && catcher != nobody && state.players[seat].random.chance(0.5F)) continue;
        catcher = seat;
        nearest = distance;
    }
    if (catcher != nobody) take_ball(setup, state, catcher, events);
}

}  // namespace recess::hoops
