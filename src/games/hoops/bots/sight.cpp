#include "games/hoops/bots/sight.hpp"

#include "games/hoops/rules/ball.hpp"

namespace recess::hoops {
namespace {

SeenPlayer see(const Player& player) {
    return {.position = player.position,
            .velocity = player.velocity,
            .yaw = player.input.yaw,
            .charge_s = to_seconds(player.charge_ticks),
            .grip = player.grip,
            .down = player.down_ticks > 0 || player.pit_ticks > 0,
            .immune = player.immune_ticks > 0,
            .airborne = !player.grounded,
            .crouching = player.jump_ticks > 0,
            .calling = player.call_ticks > 0};
}

}  // namespace

Sight glance(const State& state) {
    Sight sight{.tick = state.tick,
                .seats = seat_count(state),
                .possession = state.possession,
                .wind = state.wind,
                .ball = state.ball};
    for (int seat = 0; seat < sight.seats; ++seat) sight.players[seat] = see(state.players[seat]);
    return sight;
}

Sight anticipate(const Setup& setup, Sight sight, const State& state, int seat) {
    const float age_s = to_seconds(state.tick - sight.tick);
    for (int other = 0; other < sight.seats; ++other) {
        SeenPlayer& player = sight.players[other];
        player.position = flat(player.position) + flat(player.velocity) * age_s;
        if (player.charge_s > 0) player.charge_s += age_s;
    }
    sight.players[seat] = see(state.players[seat]);

    Ball& ball = sight.ball;
    if (state.ball.holder == seat || ball.holder == seat) {
        ball = state.ball;
        sight.possession = state.possession;
    } else if (ball.holder == nobody) {
        const physics::Motion motion = guess_ball(setup, ball, age_s);
        ball.position = motion.position;
        ball.velocity = motion.velocity;
    }
    sight.tick = state.tick;
    return sight;
}

physics::Motion guess_ball(const Setup& setup, const Ball& ball, float seconds) {
    const float gravity = setup.court.gravity;
    const float radius = setup.tuning.ball.radius;
    const SurfaceTuning& surfaces = setup.tuning.surfaces;
    const Vec3 straight = ball.position + flat(ball.velocity) * seconds;
    const Vec3 fenced = inside_cage(setup, straight);
    physics::Motion motion{fenced + (fenced - straight) * surfaces.fence.restitution, ball.velocity};

    const float landing_speed =
        std::sqrt(square(ball.velocity.y) + 2 * gravity * std::max(ball.position.y - radius, 0.0F));
    const float landing_s = (ball.velocity.y + landing_speed) / gravity;
    if (seconds > landing_s) {
        motion.position.y = radius;
        motion.velocity.y = landing_speed * surfaces.floor.restitution;
        seconds -= landing_s;
    }
    motion.position.y =
        std::max(motion.position.y + (motion.velocity.y - gravity * seconds / 2) * seconds, radius);
    motion.velocity.y -= gravity * seconds;
    return motion;
}

}  // namespace recess::hoops
