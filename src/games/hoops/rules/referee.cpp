#include "games/hoops/rules/referee.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr float longest_try_s =
    20;  // After the buzzer, so that a match ends on any court, whatever the ball does.

void enter(State& state, Phase phase, float seconds) {
    state.phase = phase;
    state.phase_ticks = to_ticks(seconds);
}

void kill_ball(const Setup& setup, State& state) {
    if (state.ball.holder != nobody) release_ball(setup, state, Flight::dead, {});
    state.ball.flight = Flight::dead;
    state.ball.receiver = nobody;
    state.attempt = {};
    state.assist = {};
    state.shot_clock_running = false;
}

/// Play will go on with the ball for `team`, or with a toss if that is `nobody`.
void stop_play(const Setup& setup, State& state, int team, float seconds) {
    kill_ball(setup, state);
    state.possession = team;
    enter(state, Phase::stoppage, seconds);
}

void end_match(const Setup& setup, State& state, Events& events) {
    kill_ball(setup, state);
    enter(state, Phase::over, 0);
    events.push_back(MatchOver{leader(state)});
}

void end_period(const Setup& setup, State& state, Events& events) {
    if (state.overtime || leader(state) != nobody) return end_match(setup, state, events);
    state.overtime = true;
    state.clock_ticks = to_ticks(setup.tuning.match.overtime_s);
    stop_play(setup, state, nobody, setup.tuning.match.celebration_s);
    events.push_back(Overtime{});
}

void end_stoppage(const Setup& setup, State& state, Events& events) {
    if (state.clock_ticks == 0 || (state.overtime && leader(state) != nobody))
        return end_period(setup, state, events);
    line_up(setup, state);
    enter(state, Phase::restart, setup.tuning.match.restart_s);
}

void start_play(const Setup& setup, State& state, Events& events) {
    enter(state, Phase::live, 0);
    if (state.possession != nobody) {
        events.push_back(Restart{});
        return;
    }
    state.ball.flight = Flight::toss;
    state.ball.velocity = up * setup.tuning.match.toss_speed;
    events.push_back(Toss{});
}

/// Still, and above anyone's standing reach: on the ring, the board or the fence.
bool is_wedged(const Setup& setup, Ball& ball) {
    const bool still = ball.holder == nobody && ball.position.y > setup.tuning.body.height && is_still(ball);
    ball.still_ticks = still ? ball.still_ticks + 1 : 0;
    return ball.still_ticks >= to_ticks(setup.tuning.match.wedged_s);
}

/// A try that left the hands in time is played out for as long as it might still drop.
bool is_try_in_air(const Setup& setup, const State& state) {
    const Ball& ball = state.ball;
    if (ball.flight == Flight::shot || ball.flight == Flight::dunk) return true;
    return ball.flight == Flight::rebound && state.attempt.player != nobody &&
           ball.position.y > setup.court.basket.ring_height;
}

void watch_play(const Setup& setup, State& state, Events& events) {
    const float pause_s = setup.tuning.match.turnover_s;
    if (state.clock_ticks > 0 && --state.clock_ticks == 0) {
        enter(state, Phase::live, longest_try_s);
        events.push_back(Buzzer{});
    }
    if (state.shot_clock_running && state.shot_clock_ticks > 0) --state.shot_clock_ticks;

    if (state.clock_ticks == 0 && (!is_try_in_air(setup, state) || --state.phase_ticks == 0)) {
        end_period(setup, state, events);
    } else if (state.shot_clock_ticks == 0 && state.possession != nobody) {
        events.push_back(ShotClock{state.possession});
        stop_play(setup, state, team_after(state, state.possession), pause_s);
    } else if (is_out_of_cage(setup, state.ball)) {
        const int last_touch = state.ball.last_touch;
        stop_play(setup, state, last_touch == nobody ? nobody : team_after(state, team_of(setup, last_touch)),
                  pause_s);
        events.push_back(Out{state.possession});
    } else if (is_wedged(setup, state.ball)) {
        stop_play(setup, state, nobody, pause_s);
        events.push_back(Wedged{});
    }
}

Finish finish_of(const State& state) {
    if (state.attempt.shot == 0) return state.assist.alley_oop ? Finish::alley_oop : Finish::dunk;
    return state.attempt.clean ? Finish::swish : Finish::shot;
}

void credit(State& state, const Basket& basket) {
    if (basket.player == nobody || basket.finish == Finish::own) return;
    Statistics& statistics = state.players[basket.player].statistics;
    statistics.points += basket.points;
    ++statistics.made;
    if (basket.finish == Finish::loose) ++statistics.shots;  // It was not counted when it was thrown.
    if (basket.finish == Finish::dunk || basket.finish == Finish::alley_oop) ++statistics.dunks;
    if (basket.points == 3) ++statistics.threes;
    if (basket.assist != nobody) ++state.players[basket.assist].statistics.assists;
}

}  // namespace

void line_up(const Setup& setup, State& state) {
    for (int seat = 0; seat < seat_count(state); ++seat) {
        Player& player = state.players[seat];
        player = {.position = mark_of(setup, seat, state.possession),
                  .input = player.input,
                  .dashes = setup.tuning.dash.count,
                  .random = player.random,
                  .statistics = player.statistics};
    }
    state.ball = {.position = up * setup.tuning.pass.height};
    state.shot_clock_ticks = to_ticks(setup.tuning.match.shot_clock_s);
    if (state.possession != nobody) {
        const int seat = state.possession;  // A team's first seat has the team's number.
        give_ball(setup, state, seat);
        state.ball.position = carry_spot(setup, state, seat);
    }
    for (Shell& shell : state.shells) shell = {};
    change_wind(setup, state);
    ++state.resets;
}

void award_basket(const Setup& setup, State& state, int end, Events& events) {
    const Attempt& attempt = state.attempt;
    // A hoop that all attack pays whoever touched the ball last.
    const int team = has_one_hoop(setup.court) ? team_of(setup, std::max(state.ball.last_touch, 0)) : end;
    Basket basket{.team = team,
                  .points = 2,
                  .hoop = hoop_now(setup.court, state, end).ring,
                  .player = state.ball.last_touch};
    if (attempt.player != nobody && team_of(setup, attempt.player) == team) {
        basket.points = attempt.points;
        basket.shot = attempt.shot;
        basket.finish = finish_of(state);
        if (state.tick - state.assist.tick <= to_ticks(setup.tuning.match.assist_s))
            basket.assist = state.assist.player;
    } else {
        basket.finish =
            basket.player != nobody && team_of(setup, basket.player) != team ? Finish::own : Finish::loose;
    }
    state.score[team] += basket.points;
    credit(state, basket);
    events.push_back(basket);
    if (setup.mode == Mode::match)
        return stop_play(setup, state, team_after(state, team), setup.tuning.match.celebration_s);
    kill_ball(setup, state);
    change_wind(setup, state);
}

void officiate(const Setup& setup, State& state, Events& events) {
    if (state.phase == Phase::live) return watch_play(setup, state, events);
    if (state.phase == Phase::over) return;
    if (state.phase == Phase::countdown && state.phase_ticks % tick_rate == 0) {
        events.push_back(Countdown{state.phase_ticks / tick_rate});
    }
    if (--state.phase_ticks > 0) return;
    return state.phase == Phase::stoppage ? end_stoppage(setup, state, events)
                                          : start_play(setup, state, events);
}

int leader(const State& state) {
    const int* best = std::ranges::max_element(state.score);
    return std::ranges::count(state.score, *best) == 1 ? static_cast<int>(best - state.score.begin())
                                                       : nobody;
}

int team_after(const State& state, int team) {
    const int next = (team + 1) % team_count(state);
    const int other = (team + team_count(state) - 1) % team_count(state);
    return state.score[other] < state.score[next] ? other : next;
}

}  // namespace recess::hoops
