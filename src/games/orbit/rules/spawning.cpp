#include "games/orbit/rules/spawning.hpp"

#include <limits>

#include "core/random.hpp"
#include "games/orbit/rules/forecast.hpp"

namespace recess::orbit {
namespace {

constexpr int tries = 32;
constexpr float crash_drawback = 1e5F;
constexpr float boundary_drawback = 100;  ///< For each second too soon.
constexpr float enemy_distance = 240;     ///< Four seconds of flight, and past a bot's range.
constexpr float friend_distance = 50;
constexpr int clear_ticks = 8 * tick_rate;  ///< For which a new ship can be left to fly itself.

const Ship* nearest(const State& state, const Ship& ship, const Vec3& position, bool enemy) {
    const Ship* found = nullptr;
    for (const Ship& other : state.ships) {
        if (!other.flying || are_enemies(ship, other) != enemy) continue;
        if (found == nullptr || length(other.position - position) < length(found->position - position))
            found = &other;
    }
    return found;
}

/// The sun is left out unless it is all there is: it is the dullest place to fight.
const Globe& some_planet(const Sky& sky, Random& random) {
    const int count = static_cast<int>(sky.bodies().size());
    return sky.bodies()[count == 1 ? 0 : 1 + random.below(count - 1)];
}

struct Site {
    Vec3 position;
    Vec3 direction;
};

Site some_site(const State& state, const Sky& sky, const Ship& ship, Random& random) {
    const Globe& planet = some_planet(sky, random);
    const float yaw = random.spread(pi);
    const Vec3 outward = look_direction(yaw, random.spread(0.35F));
    const Vec3 position = planet.position + outward * (planet.radius + random.between(100, 170));
    const Ship* enemy = nearest(state, ship, position, true);
    // With nobody to face, it heads past the planet.
    const Vec3 past = right_of(heading(yaw)) - outward * random.unit();
    const Vec3 way = direction_of(enemy != nullptr ? enemy->position - position : past);
    return {position, direction_of(way + right_of(way) * random.spread(0.6F))};
}

/// In metres, more or less.
float drawback_of(const Battle& battle, const Ship& ship, const Site& site) {
    constexpr float danger_weight = 20;
    float drawback =
        danger_weight * std::max(overstep_of(battle.setup.system, site.position).metres + 40, 0.0F);
    if (const Ship* enemy = nearest(battle.state, ship, site.position, true)) {
        drawback += std::abs(length(enemy->position - site.position) - enemy_distance);
    }
    if (const Ship* mate = nearest(battle.state, ship, site.position, false)) {
        drawback += std::abs(length(mate->position - site.position) - friend_distance) / 2;
    }
    return drawback;
}

/// The more, the sooner a ship that is left to itself would hit something or meet the boundary.
float peril_of(const Battle& battle, const Site& site) {
    constexpr int ticks_apart = 30;
    std::array<Vec3, clear_ticks / ticks_apart + 1> path{};
    const Motion motion = cruising(battle.setup, site.position, site.direction);
    const Forecast course =
        forecast(battle.setup, battle.state.tick, motion, {}, Engine::cruise, ticks_apart, path);
    if (course.impact) return crash_drawback / course.impact->seconds;
    const auto is_outside = [&](const Vec3& point) {
        return overstep_of(battle.setup.system, point).metres > 0;
    };
    return boundary_drawback * to_seconds(ticks_apart) *
           static_cast<float>(path.end() - std::ranges::find_if(path, is_outside));
}

Site choose_site(const Battle& battle, const Sky& sky, const Ship& ship) {
    Random random{battle.state.random};
    Site best{};
    float least = std::numeric_limits<float>::max();
    for (int i = 0; i < tries; ++i) {
        const Site site = some_site(battle.state, sky, ship, random);
        float drawback = drawback_of(battle, ship, site);
        if (drawback < least) drawback += peril_of(battle, site);
        if (drawback >= least) continue;
        least = drawback;
        best = site;
    }
    battle.state.random = random.counter;
    return best;
}

}  // namespace

void spawn(const Battle& battle, const Sky& sky, int ship) {
    const Tuning& tuning = battle.setup.tuning;
    Ship& it = battle.state.ships[ship];
    const Site site = choose_site(battle, sky, it);
    const float strength = strength_of(battle.setup, ship);
    const Ship was = it;
    it = Ship{cruising(battle.setup, site.position, site.direction)};
    it.lives = was.lives + 1;
    it.flying = true;
    it.team = was.team;
    it.shield = tuning.ship.shield * strength;
    it.hull = tuning.ship.hull * strength;
    it.protection_ticks = ship < battle.setup.seats ? to_ticks(tuning.match.protection_s) : 0;
    it.input = was.input;
    it.statistics = was.statistics;
    battle.events.push_back(Spawn{ship});
}

}  // namespace recess::orbit
