// The director's cameras and those of a highlight. The director's stay on the rail's side of the court, +x,
// so that across a cut each team still runs the same way.

#include <algorithm>
#include <utility>

#include "games/hoops/view/cameras/cameras.hpp"
#include "games/hoops/view/cameras/framing.hpp"

namespace recess::hoops {
namespace {

constexpr Vec3 rail_side{1, 0, 0};

/// The ball, without the bouncing of a dribble.
Vec3 steady_ball(const State& state) {
    constexpr float chest_m = 1.3F;
    const Ball& ball = state.ball;
    if (ball.holder != nobody) return state.players[ball.holder].position + up * chest_m;
    return {ball.position.x, std::max(ball.position.y, chest_m), ball.position.z};
}

/// From 0 to 1: how nearly `obstacle` stands in the foreground of a lens at `from` that looks at `at`.
float obstruction(const Vec3& obstacle, const Vec3& from, const Vec3& at) {
    constexpr float foreground_m = 1.8F;
    const Vec3 way = direction_of(flat(at - from));
    const Vec3 offset = flat(obstacle - from);
    return smooth_ramp(1.5F, 0.7F, length(offset - way * std::clamp(dot(offset, way), 0.0F, foreground_m)));
}

/// The worst obstruction by anyone but `star`, where they are or where they are about to be.
float crowding(const State& state, const Vec3& from, const Vec3& at, int star) {
    constexpr float foresight_s = 0.3F;
    float worst = 0;
    for (int seat = 0; seat < seat_count(state); ++seat) {
        if (seat == star) continue;
        const Player& player = state.players[seat];
        worst = std::max({worst, obstruction(player.position, from, at),
                          obstruction(player.position + player.velocity * foresight_s, from, at)});
    }
    return worst;
}

/// The yaw from `seat` to a lens `away_m` off that sees most of their face, and least of a back or a pole.
float clearest_bearing(const Moment& moment, int seat, float away_m) {
    const Player& player = moment.state.players[seat];
    const Vec3 pole = hoop_now(moment.setup.court, moment.state, end_at(player.position)).pole_top;
    const auto fault = [&](float turn) {
        const Vec3 from = player.position + heading(player.input.yaw + turn) * away_m;
        // A jib clears heads, but not the pole.
        return crowding(moment.state, from, player.position, seat) +
               2 * obstruction(pole, from, player.position) + 0.1F * std::abs(turn);
    };
    return player.input.yaw + std::ranges::min({0.35F, -0.35F, 0.8F, -0.8F, 1.3F, -1.3F}, {}, fault);
}

Vec3 baseline_spot(const Hoop& hoop, float side) {
    constexpr float aside_m = 4.6F;
    return flat(hoop.ring) + rail_side * side * aside_m + hoop.out * 0.3F;
}

gfx::Camera crane(const Moment& moment) {
    constexpr Vec3 high{6.5F, 6.5F, -7};
    constexpr Vec3 low{5.6F, 1.6F, -1};
    const float down =
        smooth_ramp(moment.setup.tuning.match.countdown_s, 0, to_seconds(moment.state.phase_ticks));
    return camera_looking(inside_cage(moment.setup.court, mix(high, low, down)), up * 1.5F);
}

}  // namespace

gfx::Camera Cameras::directed(const Moment& moment) {
    const Coverage& next = director_.choose(moment, snap_);
    if (std::exchange(coverage_, next) != next) {
        snap_ = true;
        held_s_ = 0;
    }
    switch (next.angle) {
        case Angle::crane: return crane(moment);
        case Angle::chase: return follow(moment, next.seat);
        case Angle::baseline: return baseline(moment, next.end, rail_side.x);
        case Angle::close_up: return close_up(moment, next.seat);
        case Angle::ring:
            if (snap_) mark_ = moment.state.players[next.seat].position;
            return beside_ring(moment, next.end, mark_);
        case Angle::wide: break;
    }
    return broadcast(moment);
}

gfx::Camera Cameras::highlight(const Moment& moment, const State& climax) {
    constexpr float at_ring_m = 1;
    constexpr float long_shot_m = 4;
    const int end = end_at(climax.ball.position);
    const Vec3 ring = hoop_now(moment.setup.court, moment.state, end).ring;
    const Vec3 star = climax.players[seat_].position;
    if (length(climax.ball.position - ring) > at_ring_m) return courtside(moment, star);
    if (flat_distance(star, ring) < long_shot_m) {
        const auto crowding_at = [&](float side) {
            return crowding(climax, baseline_spot(hoop_now(moment.setup.court, moment.state, end), side),
                            ring, seat_);
        };
        return baseline(moment, end, std::ranges::min({1.0F, -1.0F}, {}, crowding_at));
    }
    const bool rings_turn = climax.shots % 3 == 0;
    return rings_turn ? beside_ring(moment, end, star) : with_ball(moment, end, star);
}

/// It creeps along the baseline toward the court, which keeps the ring sliding against the sky.
gfx::Camera Cameras::baseline(const Moment& moment, int end, float side) {
    constexpr float height_m = 1.05F;
    constexpr float creep_m = 0.8F;
    constexpr float creep_s = 4;
    constexpr float share_of_ring = 0.3F;
    constexpr float framed_height_m = 4.8F;

    const Hoop hoop = hoop_now(moment.setup.court, moment.state, end);
    track(mix(steady_ball(moment.state), hoop.ring, share_of_ring), 0.05F);
    const Vec3 from =
        baseline_spot(hoop, side) + hoop.out * creep_m * ramp(0, creep_s, held_s_) + up * height_m;
    return camera_fitting(over_heads(moment, from, nobody), subject_, framed_height_m, moment);
}

/// Across the ring from the shooter, and in front of the board, so that the ball grows as it comes.
gfx::Camera Cameras::beside_ring(const Moment& moment, int end, const Vec3& shooter) {
    constexpr float aside_m = 2.6F;
    constexpr float above_m = 0.35F;
    constexpr float share_of_ball = 0.4F;

    const Hoop hoop = hoop_now(moment.setup.court, moment.state, end);
    const Vec3 from = hoop.ring + rail_side * std::copysign(aside_m, -shooter.x) + up * above_m;
    // Directions are mixed and not places, because the ring is near and the ball is far.
    const Vec3 to_ball = direction_of(steady_ball(moment.state) - from);
    track(mix(direction_of(hoop.ring - from), to_ball, share_of_ball), 0.04F);
    return camera_looking(from, from + subject_);
}

/// From over the shooter's shoulder it flies after the ball, and pulls up short of the ring to see it drop.
gfx::Camera Cameras::with_ball(const Moment& moment, int end, const Vec3& shooter) {
    constexpr float behind_m = 2.7F;
    constexpr float aside_m = 0.9F;
    constexpr float lowest_m = 2.2F;
    constexpr float share_of_ring = 0.2F;

    const Vec3 ring = hoop_now(moment.setup.court, moment.state, end).ring;
    const Vec3 ahead = direction_of(flat(ring - shooter));
    Vec3 ball = steady_ball(moment.state);
    ball.y = std::max(ball.y, mix(ring.y - 0.3F, lowest_m, ramp(1, 4, flat_distance(ball, ring))));
    track(ball, 0.03F);
    // Toward the middle of the court, away from the board and the fence.
    const Vec3 aside = right_of(ahead) * std::copysign(aside_m, -dot(right_of(ahead), ring));
    const Vec3 from = inside_cage(moment.setup.court, subject_ - ahead * behind_m + aside + up * 0.3F);
    gfx::Camera camera = camera_looking(from, mix(subject_, ring, share_of_ring));
    camera.vertical_fov = radians(50);
    return camera;
}

/// A few steps from `spot`, on the side that has more room.
gfx::Camera Cameras::courtside(const Moment& moment, const Vec3& spot) {
    constexpr float away_m = 5;
    constexpr float framed_height_m = 4.6F;
    track(mix(moment.state.players[seat_].position + up * 1.4F, steady_ball(moment.state), 0.25F), 0.06F);
    const Vec3 from = flat(spot) + rail_side * std::copysign(away_m, -spot.x) + up * 1.3F;
    return camera_fitting(over_heads(moment, from, seat_), subject_, framed_height_m, moment);
}

/// Carried in front of a player, a little off their line and below their eyes.
gfx::Camera Cameras::close_up(const Moment& moment, int seat) {
    constexpr float ahead_m = 3.1F;
    constexpr float gaze_height_m = 1.2F;

    const Player& player = moment.state.players[seat];
    if (snap_) yaw_ = clearest_bearing(moment, seat, ahead_m);
    track(player.position + up * gaze_height_m, 0.04F);
    const Vec3 from = flat(subject_) + heading(yaw_) * ahead_m + up * gaze_height_m;
    gfx::Camera camera = camera_looking(over_heads(moment, from, seat), subject_);
    camera.vertical_fov = radians(42);
    return camera;
}

Vec3 Cameras::over_heads(const Moment& moment, Vec3 from, int star) {
    constexpr float raised_m = 3.1F;
    constexpr float rise_s = 0.12F;
    constexpr float sink_s = 1.2F;
    from = inside_cage(moment.setup.court, from);
    const float wanted = crowding(moment.state, from, subject_, star);
    jib_ = mix(jib_, wanted, share(wanted > jib_ ? rise_s : sink_s));
    return {from.x, mix(from.y, raised_m, jib_), from.z};
}

}  // namespace recess::hoops
