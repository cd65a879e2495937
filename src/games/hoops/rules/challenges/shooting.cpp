#include "games/hoops/rules/challenges/shooting.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/spares.hpp"
#include "games/hoops/rules/movement.hpp"

namespace recess::hoops {
namespace {

constexpr float reach_for_ball_s = 0.45F;  // About as long as it takes to land from a jump shot.

void take_from_rack(const Setup& setup, State& state) {
    const int rack = rack_in_turn(setup, state.run.taken);
    const int place = state.run.taken % balls_a_rack;
    take_next_ball(setup, state, racked_ball(rack_of(setup.court, rack), place),
                   is_money_ball(setup, rack, place) ? 2 : 1);
}

/// The line is a wall, so that no shot is lost to a stray foot. So is the plane of the board.
void keep_behind_line(const Court& court, Player& player) {
    const Hoop hoop = hoop_of(court, 0);
    const Vec3 from_ring = flat(player.position - hoop.ring);
    stop_against(player, direction_of(from_ring, hoop.out),
                 court.lines.three_point_radius + 0.15F - length(from_ring));
    stop_against(player, hoop.out, -dot(from_ring, hoop.out));
}

void judge_shot(const Setup& setup, State& state, int& worth, Events& events) {
    const std::optional<int> end = move_ball(setup, state, events);
    if (worth == 0) return;
    Ball& ball = state.ball;
    const Vec3 ring = hoop_of(setup.court, 0).ring;
    if (end == 0) {
        const Finish finish = state.attempt.clean ? Finish::swish : Finish::shot;
        events.push_back(Basket{
            .points = 3, .hoop = ring, .shot = state.attempt.shot, .player = challenger, .finish = finish});
        const Feat plain = worth > 1 ? Feat::perfect : Feat::basket;
        // Every ball is shot once, so a shot's id is its ball's number.
        score_feat(state, is_money_number(setup, state.attempt.shot) ? Feat::money_ball : plain, worth, ring,
                   events);
        ++state.players[challenger].statistics.made;
        ++state.players[challenger].statistics.threes;
        ball.flight = Flight::dead;
        worth = 0;
    } else if (ball.velocity.y <= 0 && ball.position.y < ring.y - 2 * setup.tuning.ball.radius) {
        count_miss(state, events);
        worth = 0;
    }
}

}  // namespace

Rack rack_of(const Court& court, int index) {
    constexpr float step = radians(41);
    const Hoop hoop = hoop_of(court, 0);
    const float angle = step * (static_cast<float>(index) - (rack_count - 1) / 2.0F);
    const float line = court.lines.three_point_radius;
    const Vec3 spot = about_ring(hoop, angle, line + 0.45F);
    const Vec3 ahead = direction_of(flat(hoop.ring) - spot);
    // To the side that faces the middle of the court, so that the corners' racks are not behind the board.
    const Vec3 side = right_of(ahead) * (dot(right_of(ahead), hoop.out) < -0.1F ? -1.0F : 1.0F);
    return {.spot = spot, .position = spot + ahead * 1.9F + side * 1.15F, .along = ahead};
}

int rack_in_turn(const Setup& setup, int taken) {
    constexpr int round_trip = 2 * (rack_count - 1);
    const int stop = taken / balls_a_rack % round_trip;
    const int rack = stop < rack_count ? stop : round_trip - stop;
    return layout_stream(setup, 0).chance(0.5F) ? rack : rack_count - 1 - rack;
}

bool is_money_ball(const Setup& setup, int rack, int place) {
    // The money rack is never in a corner, which a round trip passes only once.
    return place == balls_a_rack - 1 || rack == 1 + layout_stream(setup, 1).below(rack_count - 2);
}

bool is_money_number(const Setup& setup, int number) {
    return setup.challenge == Challenge::shooting && number > 0 &&
           is_money_ball(setup, rack_in_turn(setup, number - 1), (number - 1) % balls_a_rack);
}

Vec3 racked_ball(const Rack& rack, int place) {
    const float from_middle = static_cast<float>(place) - (balls_a_rack - 1) / 2.0F;
    return rack.position + rack.along * (0.32F * from_middle) + up * (0.98F + 0.04F * from_middle);
}

void start_shooting(const Setup& setup, State& state) {
    state.players[challenger].position = rack_of(setup.court, rack_in_turn(setup, 0)).spot;
    take_from_rack(setup, state);
}

void step_shooting(const Setup& setup, State& state, const Input& before, Events& events) {
    Player& player = state.players[challenger];
    player.input.pass = false;
    move_player(setup, player, challenger, before, events);
    keep_behind_line(setup.court, player);
    collide_players(setup, state, events);
    // A button that went down before the ball came to hand starts the charge when it does.
    play_balls(setup, state, {.aim = before.aim}, judge_shot, events);
    const Shot* shot = events.empty() ? nullptr : std::get_if<Shot>(&events.back());
    if (shot != nullptr && shot->fault == Fault::none) ++state.run.worth;
    const Vec3 spot = rack_of(setup.court, rack_in_turn(setup, state.run.taken)).spot;
    if (wants_ball(state, reach_for_ball_s) && flat_distance(player.position, spot) < rack_reach)
        take_from_rack(setup, state);
}

}  // namespace recess::hoops
