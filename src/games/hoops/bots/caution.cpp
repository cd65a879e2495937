// Keeping clear of what the court does. A plan is made as if the floor were safe, and then bent.

#include "games/hoops/bots/plan.hpp"
#include "games/hoops/rules/hazards.hpp"

namespace recess::hoops {
namespace {

struct Danger {
    Vec3 centre{};
    float radius = 0;
};

using Dangers = schema::List<Danger, 24>;

/// A warning counts once it has been there for the bot's reaction time. A shell's mark is underfoot, and
/// takes longer to notice.
Dangers dangers_seen(const Situation& now, const State& state, const Plan& plan) {
    const Court& court = now.setup.court;
    const float margin = now.setup.tuning.body.radius;
    Dangers dangers;
    for (const Trapdoor& trapdoor : court.trapdoors) {
        const float rattled_s =
            now.setup.tuning.hazards.warning_s - to_seconds(ticks_until(trapdoor.opens, state.play_ticks));
        if (rattled_s > now.skill.reaction_s || is_open(trapdoor, state.play_ticks))
            dangers.push_back({on_floor(trapdoor.position), 0.7F * trapdoor.size + margin});
    }
    for (std::size_t i = 0; i < court.cannons.size(); ++i) {
        const Cannon& cannon = court.cannons[i];
        const Shell& shell = state.shells[i];
        dangers.push_back({on_floor(cannon.position), cannon_radius + margin});
        if (shell.ticks > 0 && cannon.flight_s - to_seconds(shell.ticks) > 2.5F * now.skill.reaction_s)
            dangers.push_back({shell.target, cannon.blast_radius + margin});
    }
    for (const Trampoline& trampoline : court.trampolines) {
        if (!plan.dunk) dangers.push_back({on_floor(trampoline.position), trampoline.radius + margin});
    }
    return dangers;
}

}  // namespace

void avoid_hazards(const Situation& now, const State& state, Plan& plan) {
    constexpr float look_ahead = 4.5F;
    const Vec3 here = flat(now.self.position);
    for (const auto& [centre, radius] : dangers_seen(now, state, plan)) {
        const Vec3 out = direction_of(here - centre);
        if (flat_distance(plan.goal, centre) < radius) {
            plan.goal = centre + direction_of(flat(plan.goal) - centre, out) * radius;
            plan.drift = {};
        }
        const Vec3 way = direction_of(flat(plan.goal) - here, out);
        const float distance = flat_distance(plan.goal, here);
        if (flat_distance(here, centre) < radius - now.setup.tuning.body.radius / 2) {
            plan.goal = here + direction_of(out + way * 0.7F) * radius;
            plan.drift = {};
        } else {
            const Vec3 round = swerve(way, centre - here, std::min(distance, look_ahead), radius);
            if (round != way) plan.goal = here + round * distance;
        }
        // Neither a dash nor keeping pace with a mark would turn in time.
        if (swerve(plan.dash_direction, centre - here, look_ahead + radius, radius) != plan.dash_direction)
            plan.dash = {};
        if (dot(plan.drift, out) < 0 && flat_distance(here, centre) < 2 * radius) plan.drift = {};
    }
}

}  // namespace recess::hoops
