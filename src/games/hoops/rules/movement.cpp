#include "games/hoops/rules/movement.hpp"

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/possession.hpp"
#include "physics/shapes.hpp"

namespace recess::hoops {
namespace {

void count_down(int& ticks) {
    ticks -= static_cast<int>(ticks > 0);
}

void run_timers(const Tuning& tuning, Player& player) {
    count_down(player.dash_ticks);
    count_down(player.immune_ticks);
    count_down(player.no_catch_ticks);
    count_down(player.call_ticks);
    if (player.down_ticks > 0 && --player.down_ticks == 0) {
        player.immune_ticks = to_ticks(tuning.knockdown.immune_s);
    }
    if (player.dashes < tuning.dash.count && ++player.refill_ticks >= to_ticks(tuning.dash.refill_s)) {
        player.refill_ticks = 0;
        ++player.dashes;
    }
}

/// Where the movement keys point, at most 1 long.
Vec3 wished_direction(const Input& input) {
    const Vec3 forward = heading(input.yaw);
    return limit_length(forward * input.move_forward + right_of(forward) * input.move_right, 1);
}

void accelerate_toward(Player& player, const Vec3& velocity, float acceleration) {
    player.velocity += limit_length(velocity - flat(player.velocity), acceleration * tick_s);
}

void run(const MoveTuning& move, Player& player) {
    if (player.dash_ticks > 0) return;
    const Vec3 wish = wished_direction(player.input);
    const bool aiming = player.grip == Grip::aim;
    if (player.grounded) {
        accelerate_toward(player, wish * (aiming ? move.aim_speed : move.run_speed), move.acceleration);
    } else if (wish != Vec3{} || aiming) {  // With no key held, a leap keeps its speed.
        accelerate_toward(player, wish * (aiming ? move.aim_speed : move.run_speed), move.air_acceleration);
    }
}

bool try_dash(const DashTuning& dash, Player& player) {
    if (!player.grounded || player.grip == Grip::aim || player.dashes == 0 || player.dash_ticks > 0)
        return false;
    player.velocity = direction_of(wished_direction(player.input), heading(player.input.yaw)) * dash.speed;
    player.dash_ticks = to_ticks(dash.duration_s);
    --player.dashes;
    return true;
}

bool try_jump(const Setup& setup, Player& player) {
    const JumpTuning& jump = setup.tuning.jump;
    if (!player.grounded) return false;
    if (player.input.jump) player.jump_ticks = std::min(player.jump_ticks + 1, to_ticks(jump.charge_s));
    if (player.input.jump || player.jump_ticks == 0) return false;
    leave_floor(player,
                limit_length(player.velocity, jump.max_speed) + up * leap_speed(setup, player.jump_ticks));
    return true;
}

void travel(const Setup& setup, Player& player, int seat, Events& events) {
    player.position += player.velocity * tick_s;
    if (player.grounded) return;
    const float pull = body_gravity(setup) * tick_s;
    player.position.y -= pull * tick_s / 2;
    player.velocity.y -= pull;
    if (player.position.y > 0) return;
    events.push_back(Land{seat, -player.velocity.y});
    player.position.y = 0;
    player.velocity.y = 0;
    player.grounded = true;
}

bool can_knock_down(const KnockdownTuning& tuning, const Player& attacker, const Player& victim) {
    constexpr float clearly_faster = 0.25F;  // m/s, so that rounding never decides between two dashes.
    const float speed = length(flat(attacker.velocity));
    return speed >= tuning.min_speed && speed > length(flat(victim.velocity)) + clearly_faster &&
           dot(flat(attacker.velocity), victim.position - attacker.position) > 0 &&
           victim.immune_ticks == 0 && attacker.grip != Grip::dunk;
}

void knock_down(const Setup& setup, State& state, int seat, int victim_seat, Events& events) {
    Player& attacker = state.players[seat];
    const Player& victim = state.players[victim_seat];
    const Vec3 push = direction_of(flat(victim.position - attacker.position));
    const Vec3 away = direction_of(push + direction_of(flat(attacker.velocity)) * 2.0F);
    const bool spills = state.ball.holder == victim_seat;
    throw_down(setup, state, victim_seat, away);
    if (spills) attacker.no_catch_ticks = victim.no_catch_ticks;  // The ball has to be won, not handed over.
    // The hit takes the dash out of the attacker, so that one dash fells one player.
    attacker.dash_ticks = 0;
    attacker.velocity = limit_length(attacker.velocity, setup.tuning.move.run_speed);
    ++attacker.statistics.knockdowns;
    events.push_back(Knockdown{seat, victim_seat});
}

/// Each gives way by half, and they stop closing, so that neither can shove through the other. Two who find
/// themselves in one place, as when one gets up under the other, ease apart, or the view would jump.
void part(Player& a, Player& b, float least_distance) {
    constexpr float easing_speed = 6;  // m/s.
    const Vec3 normal = direction_of(flat(b.position - a.position), {1, 0, 0});
    const float closing = std::max(dot(a.velocity - b.velocity, normal), 0.0F);
    const float overlap = least_distance - flat_distance(a.position, b.position);
    const Vec3 shift = normal * (std::min(overlap, (closing + easing_speed) * tick_s) / 2);
    const Vec3 brake = normal * (closing / 2);
    a.position -= shift;
    b.position += shift;
    a.velocity -= brake;
    b.velocity += brake;
}

void meet(const Setup& setup, State& state, int seat_a, int seat_b, Events& events) {
    Player& a = state.players[seat_a];
    Player& b = state.players[seat_b];
    if (a.down_ticks > 0 || b.down_ticks > 0 || a.pit_ticks > 0 || b.pit_ticks > 0) return;
    if (std::abs(a.position.y - b.position.y) > setup.tuning.body.height) return;
    if (team_of(setup, seat_a) != team_of(setup, seat_b) && state.phase == Phase::live) {
        if (can_knock_down(setup.tuning.knockdown, a, b))
            return knock_down(setup, state, seat_a, seat_b, events);
        if (can_knock_down(setup.tuning.knockdown, b, a))
            return knock_down(setup, state, seat_b, seat_a, events);
    }
    part(a, b, 2 * setup.tuning.body.radius);
}

void keep_off_basket(const Setup& setup, const State& state, Player& player) {
    const BodyTuning& body = setup.tuning.body;
    const Hoop hoop = hoop_now(setup.court, state, end_at(player.position));
    const Vec3 from_pole = flat(player.position - hoop.pole_top);
    stop_against(player, direction_of(from_pole, hoop.out),
                 body.radius + setup.court.basket.pole_radius - length(from_pole));
    if (player.grounded || player.pit_ticks > 0 || player.grip == Grip::dunk) return;
    const Vec3 head = player.position + up * body.eye_height;
    const physics::Separation board = physics::separation(physics::Box{hoop.board, hoop.board_half}, head);
    stop_against(player, board.normal, body.height - body.eye_height - board.distance);
    player.position.y = std::max(player.position.y, 0.0F);
}

void keep_off_cannons(const Setup& setup, Player& player) {
    for (const Cannon& cannon : setup.court.cannons) {
        const Vec3 from_cannon = flat(player.position) - on_floor(cannon.position);
        stop_against(player, direction_of(from_cannon),
                     setup.tuning.body.radius + cannon_radius - length(from_cannon));
    }
}

void keep_in_cage(const Setup& setup, Player& player) {
    const float radius = setup.tuning.body.radius;
    const Vec3 at = player.position;
    stop_against(player, {at.x > 0 ? -1 : 1, 0, 0}, std::abs(at.x) + radius - setup.court.cage.width / 2);
    stop_against(player, {0, 0, at.z > 0 ? -1 : 1}, std::abs(at.z) + radius - setup.court.cage.length / 2);
}

}  // namespace

float leap_speed(const Setup& setup, int charge_ticks) {
    const JumpTuning& jump = setup.tuning.jump;
    const float height =
        mix(jump.min_height, jump.max_height, ramp(0, jump.charge_s, to_seconds(charge_ticks)));
    // The legs give the same speed on any court, so less gravity means higher jumps.
    return std::sqrt(2 * earth_gravity * jump.gravity_scale * height);
}

void leave_floor(Player& player, const Vec3& velocity) {
    if (player.grounded) player.takeoff = player.position;
    player.velocity = velocity;
    player.grounded = false;
    player.jump_ticks = 0;
    player.dash_ticks = 0;
}

void stop_against(Player& player, const Vec3& normal, float depth) {
    if (depth <= 0) return;
    player.position += normal * depth;
    player.velocity -= normal * std::min(dot(player.velocity, normal), 0.0F);
}

void throw_down(const Setup& setup, State& state, int seat, const Vec3& away) {
    const KnockdownTuning& tuning = setup.tuning.knockdown;
    Player& player = state.players[seat];
    if (state.ball.holder == seat)
        release_ball(setup, state, Flight::spill, away * tuning.spill_speed + up * tuning.spill_lift);
    leave_floor(player, away * tuning.throw_speed + up * tuning.throw_lift);
    player.down_ticks = to_ticks(tuning.down_s);
    player.face_down = dot(away, heading(player.input.yaw)) > 0;
}

void move_player(const Setup& setup, Player& player, int seat, const Input& before, Events& events) {
    const Tuning& tuning = setup.tuning;
    run_timers(tuning, player);
    if (player.grip == Grip::dunk) return;  // The dunk carries them.
    if (player.pit_ticks > 0) return sit_in_pit(setup, player, seat, events);
    if (player.down_ticks > 0) {
        if (player.grounded) accelerate_toward(player, {}, tuning.knockdown.slide_friction);
    } else {
        if (player.input.dash && !before.dash && try_dash(tuning.dash, player)) events.push_back(Dash{seat});
        run(tuning.move, player);
        if (try_jump(setup, player)) events.push_back(Jump{seat});
    }
    travel(setup, player, seat, events);
}

void collide_players(const Setup& setup, State& state, Events& events) {
    const float touching_squared = square(2 * setup.tuning.body.radius);
    const int seats = seat_count(state);
    for (int a = 0; a < seats; ++a) {
        for (int b = a + 1; b < seats; ++b) {
            const Vec3 apart = state.players[b].position - state.players[a].position;
            if (square(apart.x) + square(apart.z) < touching_squared) meet(setup, state, a, b, events);
        }
    }
    const BasketShape& basket = setup.court.basket;
    const float basket_starts_z =
        setup.court.lines.length / 2 - basket.ring_from_end - setup.tuning.body.height;
    for (Player& player : state.players) {
        if (std::abs(player.position.z) > basket_starts_z) keep_off_basket(setup, state, player);
        keep_off_cannons(setup, player);
        keep_in_cage(setup, player);
    }
}

}  // namespace recess::hoops
