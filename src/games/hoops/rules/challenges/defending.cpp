#include "games/hoops/rules/challenges/defending.hpp"

#include <utility>

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/driver.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/referee.hpp"

namespace recess::hoops {
namespace {

constexpr float after_drive_s = 0.9F;
constexpr float on_marks_s = 0.6F;

void end_drive(const Setup& setup, State& state) {
    if (state.ball.holder != nobody) release_ball(setup, state, Flight::dead, {});
    state.ball.flight = Flight::dead;
    state.attempt = {};
    state.phase = Phase::stoppage;
    state.phase_ticks = to_ticks(after_drive_s);
}

/// What, if anything, has stopped the drive.
std::optional<Feat> stop_made(const Setup& setup, const State& state) {
    const Ball& ball = state.ball;
    if (ball.flight == Flight::spill) return Feat::steal;
    if (ball.last_touch == challenger) return Feat::block;
    const Player& holder = state.players[driver];
    if (ball.holder == driver) {
        const bool held = state.run.ticks >= drive_ticks && holder.grip == Grip::dribble;
        return held ? std::optional(Feat::hold) : std::nullopt;
    }
    const bool fallen = ball.velocity.y <= 0 && ball.position.y < setup.court.basket.ring_height - 0.4F;
    const bool wedged = state.run.ticks >= 2 * drive_ticks;
    return fallen || wedged ? std::optional(Feat::contest) : std::nullopt;
}

void judge_drive(const Setup& setup, State& state, bool dropped, Events& events) {
    ++state.run.ticks;
    if (dropped) {
        const Attempt& attempt = state.attempt;
        events.push_back(Basket{.team = driver,
                                .points = 2,
                                .hoop = attacked_hoop(setup, state, driver).ring,
                                .shot = attempt.shot,
                                .player = driver,
                                .finish = attempt.shot == 0 ? Finish::dunk : Finish::shot});
        count_miss(state, events);
        return end_drive(setup, state);
    }
    const std::optional<Feat> stop = stop_made(setup, state);
    if (!stop) return;
    const int points = stop == Feat::block ? 3 : stop == Feat::steal ? 2 : 1;
    if (stop == Feat::steal) ++state.players[challenger].statistics.steals;
    score_feat(state, *stop, points, state.players[driver].position + up * 1.6F, events);
    end_drive(setup, state);
}

void wait_for_drive(const Setup& setup, State& state, Events& events) {
    if (--state.phase_ticks > 0) return;
    if (state.phase == Phase::stoppage) return start_drive(setup, state);
    state.phase = Phase::live;
    events.push_back(Restart{});
}

}  // namespace

void start_drive(const Setup& setup, State& state) {
    state.possession = driver;
    line_up(setup, state);
    state.run.ticks = 0;
    const Drive drive = drive_of(setup, ++state.run.taken);
    const Hoop hoop = attacked_hoop(setup, state, driver);
    state.players[driver].position = about_ring(hoop, drive.angle, 10.5F);
    state.players[driver].dashes = 1;
    state.players[driver].input = {.yaw = challenge_yaw(setup, state, driver)};
    state.players[challenger].position = about_ring(hoop, drive.angle, 3.6F);
    state.ball.position = carry_spot(setup, state, driver);
    state.phase = Phase::restart;
    state.phase_ticks = to_ticks(on_marks_s);
}

void step_defending(const Setup& setup, State& state, const Input& before, Events& events) {
    if (state.phase == Phase::restart) return wait_for_drive(setup, state, events);
    const Input drivers_before = std::exchange(state.players[driver].input, driver_input(setup, state));
    move_player(setup, state.players[challenger], challenger, before, events);
    move_player(setup, state.players[driver], driver, drivers_before, events);
    collide_players(setup, state, events);
    bool dropped = false;
    if (state.ball.holder != nobody) {
        handle_ball(setup, state, drivers_before, events);
    } else {
        dropped = move_ball(setup, state, events).has_value();
    }
    if (state.phase == Phase::stoppage) return wait_for_drive(setup, state, events);
    if (state.phase != Phase::live) return;
    try_block(setup, state, events);
    judge_drive(setup, state, dropped, events);
}

}  // namespace recess::hoops
