#include "games/orbit/rules/pilot/pilot.hpp"

#include <limits>

#include "core/random.hpp"
#include "games/orbit/rules/forecast.hpp"
#include "games/orbit/rules/pilot/avoidance.hpp"

namespace recess::orbit {
namespace {

constexpr float threat_range = 110;
constexpr float flee_s = 2.2F;
constexpr float stand_s = 3.5F;  ///< After fleeing, so that a fight gets settled.

/// One look about.
struct Thought {
    const Setup& setup;
    const State& state;
    const Sky& sky;
    const Ship& self;
    const PilotTuning& skill;
    Mind& mind;
    Random& random;

    Vec3 toward(const Ship& other) const { return other.position - self.position; }
    bool is_foe(const Ship& other) const { return other.flying && are_enemies(self, other); }
};

/// The one that it can bring under fire soonest. It prefers the one that it has, and one that is hurt.
int choose_target(const Thought& it) {
    int best = nobody;
    float least = std::numeric_limits<float>::max();
    for (int i = 0; i < std::ssize(it.state.ships); ++i) {
        const Ship& other = it.state.ships[i];
        if (!it.is_foe(other)) continue;
        const float off_nose = 1 - dot(direction_of(it.toward(other)), it.self.nose);
        float metres = length(it.toward(other)) + 60 * off_nose + (other.shield + other.hull) / 2;
        if (other.protection_ticks > 0) metres += 200;
        if (i == it.mind.target) metres -= 40;
        if (metres >= least) continue;
        least = metres;
        best = i;
    }
    return best;
}

/// An enemy that is near, behind it and pointing at it.
bool is_chased(const Thought& it) {
    return std::ranges::any_of(it.state.ships, [&](const Ship& other) {
        const Vec3 to_self = direction_of(-it.toward(other));
        return it.is_foe(other) && length(it.toward(other)) < threat_range &&
               dot(to_self, other.nose) > 0.9F && dot(to_self, it.self.nose) > 0.2F;
    });
}

bool is_hurt(const Thought& it) {
    return it.self.shield <= 0 && it.self.calm_ticks < tick_rate;
}

bool wants_to_flee(const Thought& it) {
    if (it.state.tick < it.mind.flee_until) return true;
    if (it.mind.flee_until > 0 && it.state.tick < it.mind.flee_until + to_ticks(stand_s)) return false;
    const bool alarmed = (is_hurt(it) || is_chased(it)) && it.random.chance(it.skill.alertness);
    if (!alarmed && it.mind.lull_ticks < to_ticks(it.skill.patience_s)) return false;
    it.mind.lull_ticks = 0;
    it.mind.flee_until = it.state.tick + to_ticks(flee_s);
    return true;
}

/// Toward the nearest planet, and the longer the further off that is. Planets are cover, and something to
/// swing round.
Vec3 pull_of_cover(const Thought& it) {
    Vec3 toward(0);
    float least = std::numeric_limits<float>::max();
    for (const Globe& body : it.sky.bodies().subspan(it.sky.bodies().size() > 1 ? 1 : 0)) {
        // A large one is worth going further for.
        const float metres = length(body.position - it.self.position) - 2 * body.radius;
        if (metres >= least) continue;
        least = metres;
        toward = body.position - it.self.position;
    }
    return direction_of(toward) * ramp(10, 110, least);
}

/// A steady turn is as easy to lead as a straight line, so it keeps changing its turn.
void flee(const Thought& it) {
    if (it.state.tick >= it.mind.jink_tick) {
        const float angle = it.random.spread(pi);
        it.mind.jink = {cosine(angle), sine(angle)};
        it.mind.jink_tick = it.state.tick + to_ticks(it.random.between(0.5F, 1));
    }
    const Motion& motion = it.self;
    it.mind.intent = Intent::flee;
    it.mind.heading = direction_of(motion.nose + motion.right() * it.mind.jink.x +
                                   motion.top * it.mind.jink.y + pull_of_cover(it) * 2.5F);
    it.mind.engine = Engine::boost;
}

void patrol(const Thought& it) {
    it.mind.heading = direction_of(it.self.nose + pull_of_cover(it));
}

void chase(const Thought& it, const Ship& target, const std::optional<Lead>& lead) {
    const Motion& motion = it.self;
    const float distance = length(it.toward(target));
    const float ahead_s = std::min(distance / it.setup.tuning.torpedo.speed, 1.0F);
    it.mind.heading = lead ? lead->direction : direction_of(it.toward(target) + target.velocity * ahead_s);
    const float on_nose = dot(it.mind.heading, motion.nose);
    const float closing = dot(motion.velocity - target.velocity, direction_of(it.toward(target)));
    // With no shot to be had, it comes round by the side that keeps the fight near cover.
    if (on_nose < 0.6F) it.mind.heading = direction_of(it.mind.heading + pull_of_cover(it) * 0.8F);
    if (distance > it.skill.range && on_nose > 0.8F && it.self.tank > 0.5F) it.mind.engine = Engine::boost;
    // A slower ship turns more tightly, and does not overshoot.
    const bool overshoots = distance < 45 && closing > 10;
    if (distance < it.skill.range && (on_nose < 0.5F || overshoots)) it.mind.engine = Engine::brake;
}

Vec3 with_error(const Thought& it, const Vec3& direction) {
    const float x = it.random.bell(it.skill.aim_error);
    const float y = it.random.bell(it.skill.aim_error);
    return direction_of(direction + it.self.right() * x + it.self.top * y);
}

void think(const Thought& it, int ship) {
    Mind& mind = it.mind;
    mind.target = choose_target(it);
    mind.intent = Intent::chase;
    mind.engine = Engine::cruise;
    const Ship* target = mind.target == nobody ? nullptr : &it.state.ships[mind.target];
    std::optional<Lead> lead;
    if (target != nullptr) lead = lead_on(it.setup, it.sky, it.self, *target);
    const bool in_range = lead && length(it.toward(*target)) < it.skill.range;
    mind.shot = in_range && target->protection_ticks == 0 ? with_error(it, lead->direction) : Vec3(0);

    const bool circling = target != nullptr && length(it.toward(*target)) < it.skill.range;
    mind.lull_ticks = circling ? mind.lull_ticks + to_ticks(it.skill.think_s) : 0;

    if (wants_to_flee(it)) {
        flee(it);
    } else if (target != nullptr) {
        chase(it, *target, lead);
    } else {
        patrol(it);
    }
    // What it would rather do is overruled if that would hit something.
    if (const std::optional<Vec3> escape = way_out(it.setup, it.state, it.sky, ship, mind.heading)) {
        mind.intent = Intent::avoid;
        mind.heading = *escape;
        mind.engine = Engine::cruise;
    }
}

}  // namespace

Input pilot(const Setup& setup, const State& state, int ship, Mind& mind) {
    const Ship& self = state.ships[ship];
    const PilotTuning& skill = setup.tuning.pilot(mind.skill);
    if (state.tick >= mind.think_tick) {
        Random random{mind.random};
        think({setup, state, Sky(setup.system, state.tick), self, skill, mind, random}, ship);
        mind.think_tick = state.tick + 1 + to_ticks(skill.think_s * random.between(0.7F, 1.3F));
        mind.random = random.counter;
    }
    const float handling = mind.intent == Intent::avoid ? 1 : skill.handling;
    const Vec2 aim = aim_along(setup, self, mind.shot);
    const bool fires = length(aim) <= 1 && self.reload_ticks <= 1;
    if (fires) mind.lull_ticks = 0;
    return {.steer = steer_toward(self, mind.heading) * handling,
            .fire = fires,
            .engine = mind.engine,
            .aim = fires ? aim : Vec2(0)};
}

}  // namespace recess::orbit
