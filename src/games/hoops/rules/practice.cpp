#include "games/hoops/rules/practice.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr int learner = 0;

/// With others on the court, a miss is left for them to fight over.
bool is_out_of_play(const Setup& setup, const Ball& ball) {
    if (ball.flight == Flight::held || ball.flight == Flight::returning) return false;
    const bool missed = ball.flight != Flight::shot && ball.flight != Flight::dunk;
    return ball.flight == Flight::dead || is_still(ball) || is_out_of_cage(setup, ball) ||
           (missed && setup.mode == Mode::solo);
}

}  // namespace

void tend_ball(const Setup& setup, State& state) {
    Ball& ball = state.ball;
    ball.still_ticks = is_out_of_play(setup, ball) ? ball.still_ticks + 1 : 0;
    if (ball.still_ticks >= to_ticks(setup.tuning.match.return_s)) call_ball_back(state);
}

void call_ball_back(State& state) {
    state.ball = {.position = state.ball.position, .flight = Flight::returning, .receiver = learner};
    state.attempt = {};
}

void carry_ball_back(const Setup& setup, State& state, Events& events) {
    constexpr float loft = 0.2F;  // It makes for a point this far above the hands for each metre left.
    Ball& ball = state.ball;
    const Player& player = state.players[learner];
    const Vec3 hands = player.position + up * setup.tuning.pass.height;
    const float distance = length(hands - ball.position);
    const Vec3 way = hands + up * (loft * distance) - ball.position;
    ball.velocity = limit_length(way * float{tick_rate}, setup.tuning.pass.min_speed);
    ball.position += ball.velocity * tick_s;
    if (distance > setup.tuning.handling.catch_reach || player.down_ticks > 0) return;
    give_ball(setup, state, learner);
    events.push_back(Catch{learner, Gain::loose});
}

}  // namespace recess::hoops
