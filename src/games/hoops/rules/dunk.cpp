#include "games/hoops/rules/dunk.hpp"

#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {

bool can_dunk(const Setup& setup, const State& state, int seat) {
    const Player& player = state.players[seat];
    if (player.grounded || player.down_ticks > 0) return false;
    const Tuning& tuning = setup.tuning;
    const Hoop hoop = attacked_hoop(setup, state, seat);
    const bool before_board = dot(player.position - hoop.ring, hoop.out) > -setup.court.basket.ring_radius;
    return before_board && flat_distance(player.position, hoop.ring) <= tuning.dunk.range &&
           player.position.y + tuning.body.reach_height + tuning.dunk.stretch >=
               setup.court.basket.ring_height;
}

void start_dunk(const Setup& setup, State& state, int seat) {
    Player& player = state.players[seat];
    player.grip = Grip::dunk;
    player.charge_ticks = 0;
    state.ball.dribble_ticks = 0;
    const bool from_afar = is_three(setup.court, attacked_hoop(setup, state, seat), player.takeoff);
    state.attempt = {.player = seat, .points = from_afar ? 3 : 2};
    ++player.statistics.shots;
}

void carry_dunk(const Setup& setup, State& state, int seat, Events& events) {
    const Tuning& tuning = setup.tuning;
    Player& player = state.players[seat];
    const Hoop hoop = attacked_hoop(setup, state, seat);
    const Vec3 above_ring = hoop.ring + up * (2 * tuning.ball.radius);
    const Vec3 side = direction_of(flat(player.position - hoop.ring), hoop.out);
    const float arms_length = setup.court.basket.ring_radius + tuning.body.radius;
    Vec3 hanging = above_ring + side * arms_length - up * tuning.body.reach_height;
    hanging.y = std::max(hanging.y, 0.0F);

    // Covering 1/n of the way with n ticks left arrives on time, even after a shove.
    const int ticks_left = std::max(to_ticks(tuning.dunk.duration_s) - player.dunk_ticks++, 1);
    const float share = 1 / static_cast<float>(ticks_left);
    player.velocity = (hanging - player.position) * (share * tick_rate);
    player.position = mix(player.position, hanging, share);
    Vec3& ball = state.ball.position;
    ball = {mix(ball.x, above_ring.x, share), mix(ball.y, above_ring.y, std::min(3 * share, 1.0F)),
            mix(ball.z, above_ring.z, share)};  // It rises first, to come in over the ring.
    if (ticks_left > 1) return;

    player.velocity = side;  // They drop back from the ring.
    release_ball(setup, state, Flight::dunk, up * -tuning.dunk.slam_speed);
    events.push_back(Dunk{seat});
}

}  // namespace recess::hoops
