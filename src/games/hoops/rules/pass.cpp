#include "games/hoops/rules/pass.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

/// Where a player's chest will be in `seconds`, if they keep going.
Vec3 lead_spot(const Setup& setup, const Player& player, float seconds) {
    const Vec3 run = limit_length(flat(player.velocity), setup.tuning.move.run_speed);
    Vec3 feet = player.position + run * seconds;
    if (!player.grounded) {
        feet.y = std::max(feet.y + (player.velocity.y - body_gravity(setup) * seconds / 2) * seconds, 0.0F);
    }
    return inside_cage(setup, feet + up * setup.tuning.pass.height);
}

float pass_speed(const Tuning& tuning, const Player& passer) {
    return mix(tuning.pass.min_speed, tuning.pass.max_speed, charge_level(tuning, passer));
}

Vec3 throw_to(const physics::Air& air, const Vec3& from, const Vec3& target, float seconds) {
    return physics::solve_throw(air, from, target, std::max(to_ticks(seconds), 1), tick_s);
}

Vec3 led_pass(const Setup& setup, const Vec3& wind, const Vec3& from, const Player& receiver, float speed) {
    float seconds = 0;
    for (int i = 0; i < 3; ++i) seconds = length(lead_spot(setup, receiver, seconds) - from) / speed;
    return throw_to(air_of(setup, wind), from, lead_spot(setup, receiver, seconds), seconds);
}

/// Hangs the ball beside the ring, on the receiver's side of it.
Vec3 lob(const Setup& setup, const Vec3& wind, const Vec3& from, const Player& receiver, const Hoop& hoop) {
    const Vec3 side =
        direction_of(direction_of(flat(receiver.position - hoop.ring)) + hoop.out * 0.5F, hoop.out);
    const Vec3 target = hoop.ring + side * (setup.tuning.dunk.range / 2);
    const PassTuning& tuning = setup.tuning.pass;
    return throw_to(air_of(setup, wind), from, target,
                    std::max(tuning.lob_s, length(target - from) / tuning.min_speed));
}

}  // namespace

int pass_receiver(const Setup& setup, const State& state, int seat) {
    const Player& passer = state.players[seat];
    const Vec3 forward = heading(passer.input.yaw);
    int receiver = nobody;
    float best_alignment = cosine(radians(setup.tuning.pass.help_deg));
    for (int mate = team_of(setup, seat); mate < seat_count(state); mate += setup.teams) {
        if (mate == seat || state.players[mate].down_ticks > 0) continue;
        const float alignment =
            dot(forward, direction_of(flat(state.players[mate].position - passer.position)));
        if (alignment <= best_alignment) continue;
        best_alignment = alignment;
        receiver = mate;
    }
    return receiver;
}

bool wants_lob(const Setup& setup, const State& state, int seat) {
    return state.players[seat].jump_ticks > 0 &&
           shot_distance(setup, state, seat) < setup.tuning.pass.lob_range;
}

Vec3 unaided_pass(const Tuning& tuning, const Player& passer) {
    return look_direction(passer.input.yaw, passer.input.pitch + pass_loft) * pass_speed(tuning, passer);
}

void pass(const Setup& setup, State& state, int seat, Events& events) {
    const Player& passer = state.players[seat];
    const float speed = pass_speed(setup.tuning, passer);
    const Vec3 from = state.ball.position = carry_spot(setup, state, seat);
    const int receiver = pass_receiver(setup, state, seat);
    const bool lobbed = receiver != nobody && wants_lob(setup, state, receiver);

    Vec3 velocity = unaided_pass(setup.tuning, passer);
    if (lobbed) {
        velocity = lob(setup, state.wind, from, state.players[receiver], attacked_hoop(setup, state, seat));
    } else if (receiver != nobody) {
        velocity = led_pass(setup, state.wind, from, state.players[receiver], speed);
    }
    release_ball(setup, state, lobbed ? Flight::lob : Flight::pass, velocity);
    state.ball.receiver = receiver;
    events.push_back(Pass{seat, receiver, lobbed});
}

}  // namespace recess::hoops
