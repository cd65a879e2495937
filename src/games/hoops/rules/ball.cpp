#include "games/hoops/rules/ball.hpp"

#include "games/hoops/rules/hazards.hpp"

namespace recess::hoops {
namespace {

constexpr float fence_thickness = 0.06F;
constexpr float net_depth = 0.5F;

using NearbyObstacles = schema::List<physics::Obstacle, 7 + max_cannons>;

/// All that a ball in one quarter of the court can meet in a tick, in the order of `nearby_surfaces`, and
/// then the cannons.
NearbyObstacles nearby_obstacles(const Setup& setup, const Hoop& hoop, const Vec3& position) {
    const SurfaceTuning& surfaces = setup.tuning.surfaces;
    const Cage& cage = setup.court.cage;
    const Vec3 outer = Vec3{cage.width + fence_thickness, cage.height, cage.length + fence_thickness} * 0.5F;
    const physics::Box side{{std::copysign(outer.x, position.x), outer.y, 0},
                            {fence_thickness / 2, outer.y, outer.z}};
    const physics::Box end{{0, outer.y, std::copysign(outer.z, position.z)},
                           {outer.x, outer.y, fence_thickness / 2}};
    const auto [ring, board, pole, arm] = basket_obstacles(setup, hoop);
    NearbyObstacles all{{physics::Ground{}, surfaces.floor},
                        ring,
                        board,
                        pole,
                        arm,
                        {side, surfaces.fence},
                        {end, surfaces.fence}};
    for (const Cannon& cannon : setup.court.cannons) {
        const Vec3 foot = on_floor(cannon.position);
        all.push_back({physics::Capsule{foot, foot + up * cannon_height, cannon_radius}, surfaces.pole});
    }
    return all;
}

constexpr std::array nearby_surfaces{Surface::floor, Surface::ring,  Surface::board, Surface::pole,
                                     Surface::pole,  Surface::fence, Surface::fence};

void roll(const SurfaceTuning& surfaces, physics::Motion& motion) {
    const float speed = length(motion.velocity);
    const float kept = speed > 0 ? approach(speed, 0, surfaces.rolling_resistance * tick_s) / speed : 0;
    motion.velocity *= kept;
    motion.spin *= kept;
}

void touch(State& state, Surface surface) {
    Ball& ball = state.ball;
    if (surface == Surface::floor) {
        state.attempt = {};
        ball.from_below = false;
        ball.receiver = nobody;
    } else if (state.attempt.player != nobody) {
        state.attempt.clean = false;
    }
    const bool astray =
        ball.flight == Flight::pass || ball.flight == Flight::lob || ball.flight == Flight::toss;
    if (astray && surface != Surface::board) {  // A pass off the glass is still a pass.
        ball.flight = Flight::loose;
        ball.receiver = nobody;
    }
}

/// A try is anyone's once it can no longer go in by itself: falling below the ring, or bounced well clear of
/// it.
void judge_miss(const Setup& setup, State& state, const Hoop& hoop) {
    Ball& ball = state.ball;
    if (ball.flight != Flight::shot && ball.flight != Flight::dunk) return;
    const float clear = 2 * setup.court.basket.ring_radius + setup.tuning.ball.radius;
    const bool fallen = ball.velocity.y < 0 && ball.position.y < hoop.ring.y - setup.tuning.ball.radius;
    const bool bounced_clear = !state.attempt.clean && flat_distance(ball.position, hoop.ring) > clear;
    if (fallen || bounced_clear || state.attempt.player == nobody) ball.flight = Flight::rebound;
}

/// The net takes the speed off a ball that has scored, and funnels it to the middle. It takes the ball
/// along by as much as it has `slid` this tick.
void drag_through_net(const Setup& setup, const Hoop& hoop, float slid, Ball& ball) {
    const Vec3 from_ring = ball.position - hoop.ring;
    if (from_ring.y > 0 || from_ring.y < -net_depth) return;
    if (length(flat(from_ring)) > setup.court.basket.ring_radius) return;
    ball.position.x += slid;
    constexpr float funnel_rate = 5;  // 1/s.
    constexpr float slip_speed = 1;   // m/s.
    const Vec3 held = flat(from_ring) * -funnel_rate - up * slip_speed;
    const float share = std::min(setup.tuning.surfaces.net_damping * tick_s, 1.0F);
    ball.velocity += (held - ball.velocity) * Vec3{share, share / 4, share};
}

bool crosses_ring(const Setup& setup, const Hoop& hoop, const Vec3& from, const Vec3& to) {
    if ((from.y > hoop.ring.y) == (to.y > hoop.ring.y)) return false;
    return flat_distance(mix(from, to, ramp(from.y, to.y, hoop.ring.y)), hoop.ring) <
           setup.court.basket.ring_radius;
}

}  // namespace

std::array<physics::Obstacle, 4> basket_obstacles(const Setup& setup, const Hoop& hoop) {
    const BasketShape& shape = setup.court.basket;
    const SurfaceTuning& surfaces = setup.tuning.surfaces;
    const float arm_radius = shape.pole_radius / 2;
    return {
        {{physics::Ring{hoop.ring, shape.ring_radius + shape.tube_radius, shape.tube_radius}, surfaces.ring},
         {physics::Box{hoop.board, hoop.board_half}, surfaces.board},
         {physics::Capsule{flat(hoop.pole_top), hoop.pole_top, shape.pole_radius}, surfaces.pole},
         {physics::Capsule{hoop.pole_top, hoop.board - hoop.out * arm_radius, arm_radius}, surfaces.pole}}};
}

std::optional<int> move_ball(const Setup& setup, State& state, Events& events) {
    Ball& ball = state.ball;
    const int end = end_of(setup.court, end_at(ball.position));
    const Hoop hoop = hoop_now(setup.court, state, end);
    if (ball.flight == Flight::dead)
        drag_through_net(setup, hoop, state.slides[end] - slide_at(setup.court, end, state.tick - 1), ball);

    const Vec3 from = ball.position;
    physics::Motion motion{ball.position, ball.velocity, ball.spin};
    const auto obstacles = nearby_obstacles(setup, hoop, from);
    bool on_ground = false;
    if (const auto impact =
            physics::advance(setup.tuning.ball, air_of(setup, state.wind), obstacles, motion, tick_s)) {
        const Surface surface =
            impact->obstacle < nearby_surfaces.size() ? nearby_surfaces[impact->obstacle] : Surface::pole;
        on_ground = surface == Surface::floor;
        if (!impact->resting) events.push_back(Bounce{surface, impact->position, impact->speed});
        if (impact->resting && on_ground) roll(setup.tuning.surfaces, motion);
        touch(state, surface);
    }
    ball.position = motion.position;
    ball.velocity = motion.velocity;
    ball.spin = motion.spin;
    if (on_ground) spring_ball(setup, state, events);

    if (crosses_ring(setup, hoop, from, ball.position)) {
        const bool rising = ball.position.y > from.y;
        const bool scores = !rising && !ball.from_below;
        ball.from_below = rising;
        events.push_back(Bounce{Surface::net, ball.position, length(ball.velocity)});
        if (scores) return end;
    }
    judge_miss(setup, state, hoop);
    return std::nullopt;
}

bool is_out_of_cage(const Setup& setup, const Ball& ball) {
    // Over the fence's line is not yet out: the ball may still bounce back in off its top.
    const float margin = fence_thickness + setup.tuning.ball.radius / 2;
    return std::abs(ball.position.x) > setup.court.cage.width / 2 + margin ||
           std::abs(ball.position.z) > setup.court.cage.length / 2 + margin;
}

}  // namespace recess::hoops
