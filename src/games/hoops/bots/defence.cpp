// While a rival has the ball: one bot stays between the carrier and the ring, and the others each mark a
// player.

#include "games/hoops/bots/plan.hpp"
#include "games/hoops/rules/shot.hpp"

namespace recess::hoops {
namespace {

/// On the line from `mark` to the ring, `gap` from the mark.
Vec3 guard_spot(const Situation& now, const Vec3& mark, float gap) {
    const Vec3 to_ring = flat(now.defended.ring - mark);
    return flat(mark) + limit_length(to_ring * 0.7F, gap);
}

/// Every defender works out the same pairing from what it sees: the nearest takes the ball, then the rest
/// pair off nearest first. A beaten defender is thereby covered, and picks up whoever was left. Two teams
/// that defend together have players to spare, who get `nobody`.
int choose_mark(const Situation& now, int carrier) {
    std::array<bool, max_players> paired{};
    const int attackers = team_of(now.setup, carrier);
    int mark = carrier;
    for (int round = 0; round < now.setup.team_size; ++round) {
        int best_mate = nobody;
        float least = 1000;
        for (int rival = attackers; rival < now.sight.seats; rival += now.setup.teams) {
            if (paired[rival] || (round == 0 && rival != carrier)) continue;
            const Vec3 spot = guard_spot(now, now.at(rival), 1.5F);
            for (int mate = 0; mate < now.sight.seats; ++mate) {
                if (team_of(now.setup, mate) == attackers) continue;
                const float cost =
                    flat_distance(now.at(mate), spot) + (now.sight.players[mate].down ? 100.0F : 0.0F);
                if (paired[mate] || cost >= least) continue;
                least = cost;
                best_mate = mate;
                mark = rival;
            }
        }
        if (best_mate == now.seat) return mark;
        paired[best_mate] = paired[mark] = true;
    }
    return nobody;
}

/// With nobody to mark, wait out on the wing for the rebound.
Plan plan_lurk(const Situation& now) {
    const float side = dot(now.self.position - now.attacked.ring, right_of(now.attacked.out)) > 0 ? 1 : -1;
    return {.goal = route_to(now, give_room(now, spot_around_ring(now, 1.35F * side, 4)))};
}

/// Close in on a shooter and, if alert, jump so as to peak when the power bar is likely to be green.
Plan plan_contest(const Situation& now, Memory& memory, const SeenPlayer& shooter) {
    Plan plan{.goal = guard_spot(now, shooter.position, 1.3F - 0.3F * now.style.blocking)};
    const bool in_reach = flat_distance(now.self.position, shooter.position) < 3;
    if (shooter.charge_s == 0 || !in_reach || now.now() < memory.judged_at) return plan;
    const ShotTuning& shot = now.setup.tuning.shot;
    memory.judged_at = now.after(shot.power.charge_s);
    if (!memory.random.chance(0.7F * now.skill.alertness * habit(now.style.blocking, 2.5F))) return plan;

    constexpr int crouch_ticks = to_ticks(0.1F);
    const float green_s =
        green_power(shot, flat_distance(shooter.position, now.defended.ring)) * shot.power.charge_s;
    const float wait_s = green_s - shooter.charge_s - apex_seconds(now.setup, crouch_ticks);
    const int leap = std::max(now.after(wait_s + memory.random.bell(now.skill.jump_error_s)), now.now() + 2);
    plan.jump = {leap - crouch_ticks, leap};
    plan.busy_until = leap + 1;
    return plan;
}

void consider_steal(const Situation& now, Memory& memory, const SeenPlayer& carrier, Plan& plan) {
    const DashTuning& dash = now.setup.tuning.dash;
    const float distance = flat_distance(now.self.position, carrier.position);
    // From any nearer, a person could not see it coming.
    const bool in_range = distance > 1.5F && distance < dash.speed * dash.duration_s + 0.5F;
    if (!in_range || carrier.immune || carrier.airborne) return;
    if (!may_dash(now, memory) ||
        !memory.random.chance(now.skill.aggression * now.period_s * habit(now.style.pressure, 5)))
        return;
    const Vec3 meeting = carrier.position + flat(carrier.velocity) * (0.7F * distance / dash.speed);
    add_dash(now, memory, meeting - now.self.position, plan);
}

Plan plan_on_ball(const Situation& now, Memory& memory, const SeenPlayer& carrier) {
    if (carrier.grip == Grip::aim) return plan_contest(now, memory, carrier);
    // Give a carrier who is out of range room, and meet them at the arc.
    const float beyond =
        flat_distance(carrier.position, now.defended.ring) - now.setup.court.lines.three_point_radius;
    const float gap = 1.7F + 0.6F * (1 - now.style.pressure) * std::max(beyond - 1, 0.0F);
    Plan plan{.goal = guard_spot(now, carrier.position, gap), .drift = flat(carrier.velocity) * 0.7F};

    const bool rising_at_ring =
        (carrier.crouching || carrier.airborne) && flat_distance(carrier.position, now.defended.ring) < 3.5F;
    if (rising_at_ring && now.now() >= memory.judged_at) {
        memory.judged_at = now.after(1);
        if (memory.random.chance(now.skill.alertness * habit(now.style.blocking, 2.5F)))
            plan.jump = {now.now(), now.after(0.08F)};
    } else {
        consider_steal(now, memory, carrier, plan);
    }
    return plan;
}

}  // namespace

Plan plan_defence(const Situation& now, Memory& memory) {
    const Ball& ball = now.sight.ball;
    const int carrier = ball.holder != nobody     ? ball.holder
                        : ball.receiver != nobody ? ball.receiver
                                                  : ball.last_touch;
    const bool theirs = carrier != nobody && !now.is_mate(carrier);
    const int mark = choose_mark(now, theirs ? carrier : now.rivals.front());
    if (mark == nobody) return plan_lurk(now);
    const SeenPlayer& marked = now.sight.players[mark];
    Plan plan;
    if (mark == ball.holder) {
        plan = plan_on_ball(now, memory, marked);
    } else {
        // Sag toward the ring, and shade toward the ball to help.
        const float gap = std::max(0.3F * flat_distance(marked.position, now.defended.ring), 1.2F);
        const Vec3 shade = limit_length(flat(ball.position - marked.position) * 0.2F, 1.2F);
        plan = {.goal = give_room(now, guard_spot(now, marked.position, gap) + shade),
                .drift = flat(marked.velocity) * 0.5F};
    }
    if (flat_distance(plan.goal, now.self.position) > 2.5F) plan.goal = route_to(now, plan.goal);
    return plan;
}

}  // namespace recess::hoops
