// While a team-mate has the ball: space out to open floor, call when open, and now and then cut to the ring.

#include "games/hoops/bots/plan.hpp"

namespace recess::hoops {
namespace {

constexpr int spots_tried = 4;

/// Higher for room from rivals and team-mates, a clear line to the ball, and a short run.
float spot_merit(const Situation& now, const Vec3& spot, const Vec3& ball) {
    float spacing = 6;
    for (const int mate : now.mates) {
        if (mate != now.seat) spacing = std::min(spacing, flat_distance(spot, now.at(mate)));
    }
    return spacing + 0.6F * std::min(nearest_rival(now, spot).distance, 4.0F) +
           std::min(lane_clearance(now, ball, spot), 1.5F) - 0.25F * flat_distance(spot, now.self.position);
}

void choose_spot(const Situation& now, Memory& memory, const Vec3& ball) {
    const float arc = now.setup.court.lines.three_point_radius;
    const bool ball_is_up = flat_distance(ball, now.attacked.ring) < arc + 4;
    const bool spaced = flat_distance(now.self.position, now.attacked.ring) > 0.6F * arc;
    memory.cutting = !memory.cutting && ball_is_up && spaced &&
                     memory.random.chance(0.3F * now.skill.alertness * habit(now.style.cutting, 4));
    memory.spot_until = now.after(memory.random.between(1.3F, 2.2F));
    if (memory.cutting) {
        memory.spot =
            flat(now.attacked.ring) + direction_of(flat(now.self.position - now.attacked.ring)) * 1.6F;
        return;
    }
    float best = -100;
    for (int i = 0; i < spots_tried; ++i) {
        const float distance = memory.random.chance(0.7F + 0.3F * now.style.range) ? arc + 0.5F : 0.65F * arc;
        const Vec3 spot = spot_around_ring(now, memory.random.spread(1.45F), distance);
        const float merit = spot_merit(now, spot, ball);
        if (merit <= best) continue;
        best = merit;
        memory.spot = spot;
    }
}

}  // namespace

Plan plan_support(const Situation& now, Memory& memory) {
    const Ball& ball = now.sight.ball;
    const Vec3 carrier = ball.holder != nobody ? now.at(ball.holder) : ball.position;
    const Vec3& here = now.self.position;
    const bool crowding = !memory.cutting && flat_distance(memory.spot, carrier) < 2.5F;
    if (now.now() >= memory.spot_until || crowding) choose_spot(now, memory, carrier);
    Plan plan{.goal = route_to(now, give_room(now, memory.spot))};

    // A crouch near the ring is how a player asks for the lob.
    const bool near_ring = flat_distance(here, now.attacked.ring) < now.setup.tuning.pass.lob_range - 1;
    if (memory.cutting && near_ring &&
        nearest_rival(now, now.attacked.ring).distance > 2.2F - 0.6F * now.style.cutting) {
        plan.jump = {now.now(), now.after(2 * now.period_s)};
    }
    const bool in_range =
        flat_distance(here, now.attacked.ring) < now.setup.court.lines.three_point_radius + 1;
    const bool open =
        in_range && nearest_rival(now, here).distance > 3.2F && lane_clearance(now, carrier, here) > 1.2F;
    if (open && ball.holder != nobody && memory.random.chance(2 * now.period_s))
        plan.pass = {now.now(), now.now() + 4};
    return plan;
}

}  // namespace recess::hoops
