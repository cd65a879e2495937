#include "games/orbit/rules/harm.hpp"

namespace recess::orbit {
namespace {

constexpr int most_calm_ticks = 60 * tick_rate;
constexpr float harmless_speed = 8;

/// Shields first, and then the hull. Returns whether the hull was reached.
bool take_damage(Ship& ship, float damage) {
    const float stopped = std::min(damage, ship.shield);
    ship.shield -= stopped;
    ship.hull = std::max(ship.hull - (damage - stopped), 0.0F);
    ship.calm_ticks = 0;
    return stopped < damage;
}

void destroy(const Battle& battle, Ship& ship) {
    ship.flying = false;
    ship.age_ticks = 0;
    ship.respawn_ticks = can_respawn(battle) ? to_ticks(battle.setup.tuning.match.respawn_s) : 0;
    ship.shield = 0;
    ship.hull = 0;
    ++ship.statistics.deaths;
}

}  // namespace

bool can_respawn(const Battle& battle) {
    const bool out_of_ships = battle.setup.mode == Mode::waves && battle.state.waves.lives == 0;
    return battle.state.phase == Phase::play && !out_of_ships;
}

float strength_of(const Setup& setup, int ship) {
    return ship < setup.seats ? 1 : setup.tuning.waves.raider_strength;
}

void recover(const Battle& battle, int ship) {
    const ShipTuning& tuning = battle.setup.tuning.ship;
    Ship& it = battle.state.ships[ship];
    it.reload_ticks = std::max(it.reload_ticks - 1, 0);
    it.protection_ticks = std::max(it.protection_ticks - 1, 0);
    it.calm_ticks = std::min(it.calm_ticks + 1, most_calm_ticks);
    if (it.calm_ticks < to_ticks(tuning.recharge_delay_s)) return;
    it.shield =
        std::min(it.shield + tuning.recharge * tick_s, tuning.shield * strength_of(battle.setup, ship));
}

void suffer_torpedo(const Battle& battle, int ship, const Torpedo& torpedo) {
    const TorpedoTuning& tuning = battle.setup.tuning.torpedo;
    Ship& victim = battle.state.ships[ship];
    if (victim.protection_ticks > 0 || battle.state.phase != Phase::play) {
        battle.events.push_back(Hit{ship, torpedo.owner, torpedo.position, 0, true});
        return;
    }
    Statistics& shooter = battle.state.ships[torpedo.owner].statistics;
    ++shooter.hits;
    victim.attacker = torpedo.owner;
    victim.velocity += direction_of(torpedo.velocity - victim.velocity) * tuning.shove;
    const bool holed = take_damage(victim, tuning.damage);
    battle.events.push_back(Hit{ship, torpedo.owner, torpedo.position, tuning.damage, !holed});
    if (victim.hull > 0) return;

    ++shooter.kills;
    ++shooter.points;
    destroy(battle, victim);
    battle.events.push_back(Kill{ship, torpedo.owner, victim.position, victim.velocity});
}

void suffer_bump(const Battle& battle, int ship, float speed) {
    Ship& it = battle.state.ships[ship];
    if (speed < harmless_speed) return;
    battle.events.push_back(Bump{ship, it.position, speed});
    if (it.protection_ticks > 0 || battle.state.phase != Phase::play) return;
    if (it.calm_ticks >= to_ticks(battle.setup.tuning.match.credit_s)) it.attacker = nobody;
    take_damage(it, speed * battle.setup.tuning.ship.bump_damage);
    if (it.hull <= 0) crash(battle, ship, nobody);
}

void crash(const Battle& battle, int ship, int body) {
    Ship& it = battle.state.ships[ship];
    const int attacker = it.calm_ticks < to_ticks(battle.setup.tuning.match.credit_s) ? it.attacker : nobody;
    const Statistics before = it.statistics;
    destroy(battle, it);
    battle.events.push_back(Crash{ship, body, attacker, it.position, it.velocity});
    if (battle.state.phase != Phase::play) {
        it.statistics = before;
        return;
    }
    ++it.statistics.crashes;
    if (attacker == nobody) {
        --it.statistics.points;
    } else {
        ++battle.state.ships[attacker].statistics.points;
    }
}

}  // namespace recess::orbit
