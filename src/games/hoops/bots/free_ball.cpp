// While nobody has the ball: meet a pass, go up for a lob, a toss or a rebound, or chase it down.

#include "games/hoops/bots/plan.hpp"
#include "games/hoops/rules/movement.hpp"

namespace recess::hoops {
namespace {

struct Meeting {
    Vec3 ball{};
    float seconds = 0;
};

/// The first point of the ball's flight that this bot can get to, with the ball no higher than `height`.
Meeting first_meeting(const Situation& now, float height) {
    constexpr int steps = 16;
    constexpr float step_s = 0.1F;
    const Tuning& tuning = now.setup.tuning;
    Meeting meeting;
    for (int step = 1; step <= steps; ++step) {
        meeting.seconds = static_cast<float>(step) * step_s;
        const physics::Motion ball = guess_ball(now.setup, now.sight.ball, meeting.seconds);
        meeting.ball = ball.position;
        const float range =
            tuning.move.run_speed * now.skill.pace * meeting.seconds + tuning.handling.catch_reach / 2;
        const bool takeable = ball.position.y <= (ball.velocity.y < 0 ? height : tuning.body.height);
        if (takeable && flat_distance(ball.position, now.self.position) < range) break;
    }
    return meeting;
}

/// Runs to the ball, a little short so that it stays in front, and jumps if it will be met high.
Plan plan_meeting(const Situation& now, Memory& memory, float jump_share) {
    const Tuning& tuning = now.setup.tuning;
    const int crouch_ticks = to_ticks(tuning.jump.charge_s * jump_share);
    const float jump_height =
        mix(tuning.jump.min_height, tuning.jump.max_height, jump_share) * lightness(now.setup);
    const Meeting meeting = first_meeting(now, tuning.body.reach_height + jump_height);
    const Vec3 spot = flat(meeting.ball);
    const bool high = meeting.ball.y > tuning.body.reach_height;
    const Vec3 short_of_it = limit_length(flat(now.self.position) - spot, high ? 0.5F : 0);
    Plan plan{.goal = route_to(now, spot + short_of_it)};
    if (!high || !now.self.grounded) return plan;

    const float wait_s = meeting.seconds - apex_seconds(now.setup, crouch_ticks);
    if (wait_s > to_seconds(crouch_ticks) + now.period_s) {
        if (now.self.jump_ticks > 0) plan.jump = {now.now(), now.after(2 * now.period_s)};
        return plan;
    }
    const int leap =
        std::max(now.after(wait_s + memory.random.bell(now.skill.jump_error_s / 2)), now.now() + 1);
    plan.jump = {now.self.jump_ticks > 0 ? now.now() : leap - crouch_ticks, leap};
    plan.busy_until = leap + 1;
    return plan;
}

/// While a shot is up, the two nearest crash the boards and the third gets back.
Plan plan_box_out(const Situation& now) {
    const bool ours = now.sight.possession == now.team();
    const Hoop& hoop = ours ? now.attacked : now.defended;
    const int rank = mates_nearer(now, hoop.ring);
    const float distance = ours ? std::array{2.2F, 4.5F, 9.0F}[rank] : std::array{1.8F, 2.6F, 4.5F}[rank];
    const Vec3 side =
        direction_of(direction_of(flat(now.self.position - hoop.ring)) + hoop.out * 0.5F, hoop.out);
    return {.goal = route_to(now, give_room(now, flat(hoop.ring) + side * distance))};
}

/// Whether a team-mate is running for a ball at `spot`. A person may be nearest and not have seen it.
bool is_mate_chasing(const Situation& now, const Vec3& spot) {
    constexpr float jog = 1.5F;  // m/s.
    for (const int mate : now.mates) {
        const SeenPlayer& other = now.sight.players[mate];
        const bool nearer = flat_distance(other.position, spot) < flat_distance(now.self.position, spot);
        if (mate == now.seat || other.down || !nearer) continue;
        if (dot(other.velocity, direction_of(flat(spot - other.position))) > jog) return true;
    }
    return false;
}

Plan plan_for_pass(const Situation& now, Memory& memory) {
    const Ball& ball = now.sight.ball;
    if (ball.receiver == now.seat && ball.flight == Flight::lob) return plan_meeting(now, memory, 1);
    if (ball.receiver == now.seat) {  // The pass was led to where it is going.
        return {.goal = now.self.position, .drift = flat(now.self.velocity)};
    }
    return now.sight.possession == now.team() ? plan_support(now, memory) : plan_defence(now, memory);
}

}  // namespace

Plan plan_free_ball(const Situation& now, Memory& memory) {
    const Ball& ball = now.sight.ball;
    if (ball.flight == Flight::shot || ball.flight == Flight::dunk) return plan_box_out(now);
    if (ball.receiver != nobody) return plan_for_pass(now, memory);

    const Vec3 heading_for = guess_ball(now.setup, ball, 0.4F).position;
    const int rank = mates_nearer(now, heading_for);
    const float distance = flat_distance(now.self.position, heading_for);
    const bool low = ball.flight == Flight::loose || ball.position.y < now.setup.tuning.pass.height;
    const bool neglected = low && !is_mate_chasing(now, heading_for);
    if (rank == 0 || (rank == 1 && distance < 3) || neglected) {
        Plan plan = plan_meeting(now, memory, 0.5F);
        const bool race =
            distance > 4 && ball.position.y < 2 && nearest_rival(now, heading_for).distance < distance + 1;
        if (race && may_dash(now, memory) && memory.random.chance(now.skill.alertness / 2)) {
            add_dash(now, memory, plan.goal - now.self.position, plan);
        }
        return plan;
    }
    // The others guess who will win it: one offers an outlet, and the last covers the basket.
    const Vec3 home = flat(now.defended.ring);
    const Vec3 cover =
        flat(heading_for) + limit_length((home - flat(heading_for)) * 0.7F, rank == 1 ? 3.0F : 6.0F);
    return {.goal = give_room(now, cover + Vec3{now.self.position.x > heading_for.x ? 2 : -2, 0, 0})};
}

}  // namespace recess::hoops
