#include "games/duel/rules/blows.hpp"

#include <algorithm>
#include <optional>

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/form.hpp"
#include "games/duel/rules/moves.hpp"
#include "games/duel/rules/reach.hpp"

namespace recess::duel {
namespace {

struct Touch {
    Part part = Part::torso;
    float fraction = 0;  ///< Of this tick's sweep.
    Vec2 tip{};
    bool blocked = false;
    bool counter = false;
};

std::optional<Touch> sweep_at(const Volume& volume, float radius, Vec2 from, Vec2 to) {
    if (volume.distance_to(from) <= radius) return Touch{volume.part, 0, from};
    const auto hit = physics::sweep(volume.capsule, radius, Vec3(from, 0), Vec3(to, 0));
    if (!hit) return std::nullopt;
    return Touch{volume.part, hit->fraction, Vec2(hit->position)};
}

/// A fist is wider than a neck, so of the trunk's parts that it covers, it hits the one that it was meant
/// for.
Part meant_part(const Body& body, const Touch& touch, Vec2 end, float radius) {
    const Volume* best = &body.volume(touch.part);
    for (const Part part : {Part::head, Part::neck, Part::torso}) {
        const Volume& volume = body.volume(part);
        const bool covered = volume.distance_to(touch.tip) < 3 * radius;
        if (covered && volume.distance_to(end) < best->distance_to(end)) best = &volume;
    }
    return best->part;
}

/// The guarding arm that stands between the attacker and their target, if one does.
const Volume* arm_before(const Body& body, const Fighter& attacker, float radius) {
    const Vec2 target = attacker.strike.target;
    const auto* found = std::ranges::find_if(body.volumes, [&](const Volume& it) {
        return is_arm(it.part) && it.part != Part::upper_arm &&
               sweep_at(it, radius, {attacker.position.x, target.y}, target);
    });
    return found == body.volumes.end() ? nullptr : found;
}

std::optional<Touch> find_touch(const Setup& setup, const std::array<Fighter, 2>& before, const State& state,
                                int seat) {
    const Fighter& attacker = state.fighters[seat];
    const Fighter& defender = state.fighters[other(seat)];
    if (stage_of(setup, attacker) != Stage::swing || defender.floored()) return std::nullopt;
    const Move& move = setup.moves[attacker.strike.move];
    const float radius = setup.tuning.strike.radius;
    const Body body = body_of(defender);
    // The sweep is as the defender sees it, so their own speed cannot carry them through a blow.
    const Vec2 from =
        body_of(before[seat]).tips[move.limb] + defender.position - before[other(seat)].position;
    const Vec2 to = body_of(attacker).tips[move.limb];

    // A limb that is not guarding is beside the plane, and does not get in the way of a blow at the trunk.
    const auto on_trunk = [&](const Volume& it) {
        return is_trunk(it.part) && it.distance_to(attacker.strike.target) < radius;
    };
    const bool passes_limbs = std::ranges::any_of(body.volumes, on_trunk);

    std::optional<Touch> first;
    for (const Volume& volume : body.volumes) {
        if (passes_limbs && !is_trunk(volume.part) && !guards(defender, volume.part)) continue;
        const auto touch = sweep_at(volume, radius, from, to);
        if (touch && (!first || touch->fraction < first->fraction)) first = touch;
    }
    if (!first) return std::nullopt;
    // A guard in the right place closes on a blow that curves under or over it.
    const Volume* parry =
        defender.blocking && !is_arm(first->part) ? arm_before(body, attacker, radius) : nullptr;
    if (parry != nullptr) {
        first->part = parry->part;
    } else if (is_trunk(first->part)) {
        first->part = meant_part(body, *first, strike_end(move, attacker, attacker.strike.target), radius);
    }
    first->blocked = guards(defender, first->part);
    first->counter = stage_of(setup, defender) == Stage::windup;
    return first;
}

void end_strike(const Setup& setup, Fighter& attacker, const Touch& touch) {
    const Move& move = setup.moves[attacker.strike.move];
    const Vec2 tip = attacker.to_local(touch.tip);
    attacker.form.tips[move.limb] = {attacker.form.tips[move.limb].x, tip.y, tip.x};
    attacker.strike.contact = touch.blocked ? Contact::blocked : Contact::hit;
    attacker.act_ticks = timing_of(setup, move).spent;
    if (touch.blocked) attacker.act_length += to_ticks(setup.tuning.guard.rebound_s);
}

/// Someone against a wall cannot give way, so the attacker does.
void push_back(const Setup& setup, Fighter& attacker, Fighter& defender, float speed) {
    const bool cornered = defender.position.x * attacker.sign() > setup.tuning.match.half_width - 0.1F;
    defender.velocity.x = speed * attacker.sign();
    if (cornered && !attacker.airborne()) attacker.velocity.x = -speed * attacker.sign();
}

void absorb(const Setup& setup, Fighter& defender, const Hit& hit, Events& events) {
    const GuardTuning& guard = setup.tuning.guard;
    ++defender.statistics.blocks;
    defender.guard = std::max(defender.guard - hit.force * guard.wear, 0.0F);
    if (defender.guard > 0) return defender.begin(Act::recoil, to_ticks(guard.recoil_s));
    defender.begin(Act::broken, to_ticks(guard.broken_s));
    defender.blocking = defender.crouching = false;
    events.push_back(GuardBreak{other(hit.attacker)});
}

void suffer(const Setup& setup, Fighter& defender, const Move& move, const Hit& hit) {
    constexpr float least_knockout_launch = 3.5F;
    const StrikeTuning& strike = setup.tuning.strike;
    defender.health = std::max(defender.health - hit.damage, 0.0F);
    defender.hurt_part = hit.part;
    defender.blocking = false;
    defender.presses.clear();
    const bool out = defender.health == 0 && setup.mode == Mode::match;
    if (out || move.launch > 0) {
        defender.begin(out ? Act::out : Act::down, to_ticks(strike.down_s));
        defender.velocity.y = std::max(move.launch, out ? least_knockout_launch : 0);
        defender.crouching = false;
    } else {
        defender.begin(Act::hurt, to_ticks(move.stun_s + (hit.counter ? strike.counter_stun_s : 0)));
        defender.velocity.y = std::min(defender.velocity.y, 0.0F);
        flinch(defender);
    }
}

void credit(Fighter& attacker, const Fighter& defender_before, Hit& hit) {
    const bool helpless = defender_before.act == Act::hurt || defender_before.act == Act::broken;
    if (hit.blocked || !(attacker.strike.linked || helpless)) {
        attacker.combo = 0;
        attacker.combo_damage = 0;
    }
    if (hit.blocked) return;
    hit.combo = ++attacker.combo;
    attacker.combo_damage += hit.damage;
    Statistics& statistics = attacker.statistics;
    ++statistics.hits;
    if (hit.part == Part::head) ++statistics.head_hits;
    statistics.damage += hit.damage;
    statistics.best_combo = std::max(statistics.best_combo, attacker.combo);
}

void land(const Setup& setup, State& state, int seat, const Touch& touch, Events& events) {
    const Tuning& tuning = setup.tuning;
    Fighter& attacker = state.fighters[seat];
    Fighter& defender = state.fighters[other(seat)];
    const Move& move = setup.moves[attacker.strike.move];
    const float force = move.value * tuning.parts.of(touch.part);
    Hit hit{.attacker = seat,
            .move = move.name,
            .part = touch.part,
            .blocked = touch.blocked,
            .damage = touch.blocked ? 0 : force,
            .force = force,
            .counter = touch.counter,
            .special = move.special,
            .position = touch.tip + Vec2(attacker.sign() * tuning.strike.radius, 0)};
    credit(attacker, defender, hit);
    events.push_back(hit);

    attacker.energy = std::min(attacker.energy + force * tuning.energy.attacker, full_bar);
    defender.energy = std::min(defender.energy + force * tuning.energy.defender, full_bar);
    defender.rest_ticks = 0;
    push_back(setup, attacker, defender, move.push * (hit.blocked ? tuning.guard.push : 1));
    if (hit.blocked) {
        absorb(setup, defender, hit, events);
    } else {
        suffer(setup, defender, move, hit);
    }
    const float pause_s = tuning.strike.pause_s + hit.damage * tuning.strike.pause_per_damage_s;
    state.pause_ticks = std::max(state.pause_ticks, to_ticks(pause_s));
}

}  // namespace

bool guards(const Fighter& fighter, Part part) {
    return fighter.blocking && (is_arm(part) || (fighter.crouching && is_leg(part)));
}

void land_blows(const Setup& setup, const std::array<Fighter, 2>& before, State& state, Events& events) {
    const std::array touches{find_touch(setup, before, state, 0), find_touch(setup, before, state, 1)};
    for (const int seat : {0, 1}) {
        if (const auto& touch = touches[seat]) end_strike(setup, state.fighters[seat], *touch);
    }
    for (const int seat : {0, 1}) {
        if (const auto& touch = touches[seat]) land(setup, state, seat, *touch, events);
    }
}

void rest(const Setup& setup, Fighter& fighter) {
    constexpr int longest_rest_ticks = 60 * tick_rate;
    const GuardTuning& guard = setup.tuning.guard;
    fighter.rest_ticks = std::min(fighter.rest_ticks + 1, longest_rest_ticks);
    if (fighter.guard == 0 && fighter.act == Act::free) fighter.guard = full_bar / 2;
    if (fighter.guard == 0 || fighter.rest_ticks < to_ticks(guard.rest_s) || fighter.blocking) return;
    fighter.guard = std::min(fighter.guard + guard.refill * tick_s, full_bar);
}

}  // namespace recess::duel
